/* The sets of the pool that matter most near the current node, the likeliest to matter first. Each
 * has an entry, and a bit in every mask. */
#ifndef MINCLUE_PROVE_HITTING_SHORTLIST_H
#define MINCLUE_PROVE_HITTING_SHORTLIST_H

#include <stdalign.h>

#include "prove/hitting/pool.h"
#include "support/processor.h"

/* A rebuild leaves the spare entries empty, for the sets that are learnt afterwards. */
enum { SHORTLIST_ENTRIES = 512, SPARE_ENTRIES = 16 };

/* A bit for each entry. */
typedef struct {
  alignas(64) uint64_t words[SHORTLIST_ENTRIES / 64];
} StoredMask;

typedef struct {
  StoredMask filled;
  StoredMask *columns; /* by cell, if it was live at the last build: the sets that hold it */
  uint64_t *rows;      /* by entry: its set, `words` apiece */
  int cell_count, words;
  int count;
  int next_replaced;
  uint64_t builds;
} Shortlist;

/* The cells at a node, by how likely the answer is to hold them. */
typedef struct {
  CellSet certain; /* picked, or alone in a domain */
  CellSet paired;  /* in a domain of two */
  CellSet held;    /* in a larger domain */
  CellSet live;    /* not ruled out */
} Outlook;

size_t shortlist_bytes(int cell_count);
/* False when memory runs out. Release it even then. */
bool shortlist_init(Shortlist *shortlist, int cell_count);
void shortlist_release(Shortlist *shortlist);

static inline const uint64_t *shortlist_row(const Shortlist *shortlist, int entry) {
  return shortlist->rows + entry * shortlist->words;
}

/* A full shortlist forgets one of its last sets. */
void shortlist_insert(Shortlist *shortlist, const uint64_t *set);

/* Chooses the sets anew, for the part of the search below a node. */
typedef void ShortlistRebuild(Shortlist *shortlist, const SetPool *pool, const Outlook *outlook);
SIMD_DECLARE(ShortlistRebuild, shortlist_rebuild);

#endif
