/* The inside of a refuter. Every set is a bitset of the part's places, of `words` words.
 *
 * An item is what one pick adds: a group of cells that may take clues, known by its first place. An
 * unavoidable set is kept both as its places and as the items that hit it. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_STATE_H
#define MINCLUE_PROVE_BY_SOLUTIONS_REFUTE_STATE_H

#include "prove/by_solutions/refute/archive.h"
#include "prove/by_solutions/refute/refuter.h"
#include "support/bitset.h"

enum {
  MOST_PLACE_WORDS = BITSET_WORDS(MAX_CELLS),
  MOST_KNOWN_SETS = 2048,
  HEAVIEST_ITEM = 4 /* the cells of a group */
};

/* The first three units of every cell. */
enum { ROWS, COLUMNS, BOXES, UNIT_KINDS };

typedef struct {
  uint64_t bits[MOST_PLACE_WORDS];
} Places;

/* A few sets, with a bit for each. See table.h. */
typedef struct SetTable SetTable;

struct Refuter {
  RefuterSetup setup;
  SimdLevel simd;
  int words;
  bool grouped;  /* some items have several cells */
  bool inherits; /* a set stays unavoidable for as long as its own cells keep their digits */
  int effort;    /* rough nanoseconds that the meter has not heard of */
  uint64_t nodes;

  /* ---- The part ---- */
  Places mates;
  Places light[HEAVIEST_ITEM + 1];    /* the items of at most this many cells */
  int16_t item_of[MAX_CELLS];         /* by place; NO_PLACE for a mate, or where no clue may go */
  uint8_t weights[MAX_CELLS];         /* by item */
  Places possible[MAX_SIDE + 1];      /* by digit: where some solution has it */
  Places units[UNIT_KINDS][MAX_SIDE]; /* less the cells that lie in further units */
  uint8_t unit_of[UNIT_KINDS][MAX_CELLS]; /* by place */
  uint64_t *peers; /* by place, `words` apiece: those that share a unit with it */

  /* ---- The solution in hand ---- */
  uint8_t solution[MAX_CELLS];  /* by cell */
  uint8_t digits[MAX_CELLS];    /* by place; 0 before the first solution */
  Places holders[MAX_SIDE + 1]; /* by digit */
  Places changed;               /* from the solution before */
  int known_count;
  uint64_t *known; /* its unavoidable sets: the places and then the items of each */
  Archive archive;

  /* ---- The search ---- */
  uint16_t picks[MAX_CELLS];
  SetTable *tables[MAX_CELLS + 1]; /* by the depth that made them; each made when first needed */
  uint8_t sizes[MOST_KNOWN_SETS];  /* scratch */
};

static inline uint64_t *known_places(const Refuter *refuter, int index, int words) {
  return refuter->known + 2 * (size_t)index * (size_t)words;
}

static inline uint64_t *known_items(const Refuter *refuter, int index, int words) {
  return known_places(refuter, index, words) + words;
}

#endif
