/* Sets that were learnt for earlier solutions, each with the digits that it had. Where units are
 * all the rules, one is unavoidable again whenever its cells get those digits back, which in a
 * depth-first tour they often do. That spares about half of the probes.
 *
 * A column has a bit for each set. Each place has one column of the sets that hold it, and then one
 * for each digit, of those that hold it with that digit. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_ARCHIVE_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_ARCHIVE_H

#include "support/bitset.h"
#include "support/processor.h"

/* All zeroes is an archive that keeps nothing. */
typedef struct {
  int place_count, side, words; /* the last in a set of places */
  int stride;                   /* words in a column, which fill whole cache lines */
  int count, next;              /* of sets; the oldest are forgotten, 64 at a time */
  uint64_t *columns, *sets;
  uint64_t *filled, *fitting; /* columns: the sets that exist; those that have today's digits */
  bool knows_fitting;         /* its user clears this when the digits change */
} Archive;

/* It stays empty if even a small one would exceed `memory`. False when memory runs out; release it
 * either way. */
bool archive_init(Archive *archive, int place_count, int side, size_t memory);
void archive_release(Archive *archive);
/* `digits` is by place, here and below. */
void archive_add(Archive *archive, const uint64_t *places, const uint8_t *digits);

/* A set that has these digits and none of the `clues` places, or NULL. */
typedef const uint64_t *ArchiveFind(Archive *archive, const uint8_t *digits, const uint64_t *clues);
SIMD_DECLARE(ArchiveFind, archive_find);

/* For digit 0, the sets that hold the place. */
static inline uint64_t *archive_column(const Archive *archive, int place, int digit) {
  return archive->columns + (size_t)(place * (archive->side + 1) + digit) * (size_t)archive->stride;
}

#endif
