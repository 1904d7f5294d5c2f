/* Most sparse puzzles need no guess, so a last clue is tested by propagation alone, which runs on
 * many boards at once and without a branch. Bases (the puzzle less some clues) are propagated
 * first, one to a lane. Additions (a base and one more clue) then stream through the lanes.
 *
 * If a clue solves the puzzle less a and b, then with a or with b put back it solves the board or
 * refutes it. So an addition that stalls on either larger base is not repeated on the smaller one.
 */
#include "oracle/classic/neighbours/neighbours.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/classic/neighbours/boards.h"

/* Found by experiment. Up to this looseness a board of the goal's size is worth a real solver's
 * time, and it is likelier to be a puzzle when it comes from one by a swap. Giving up early on
 * loose bases or slow additions does not pay: it loses just those puzzles that are hard to find. */
enum { NEARLY_SOLVED = 212, NEARLY_SOLVED_BY_SWAP = 250 };

enum { MOST_FINDS = 4096, NO_CLUE = 0xFFFF };

/* From the top: a cell, four bits of digit and five bits for the lane of the base. So it is
 * clue * VECTOR16_MAX_LANES + lane, and serves as it stands to gather from that lane. */
typedef uint16_t PackedAddition;

typedef struct {
  BoardVectors boards;
  uint32_t removed[VECTOR16_LANES]; /* by lane, a bit for each clue of the puzzle */
  int count;
} Bases;

typedef struct {
  /* By a clue's index among the removable ones, and by cell: the digits that lead nowhere. */
  Vector16 stalls[VECTOR16_MAX_LANES / VECTOR16_LANES][81];
  const SparseBoard *puzzle;
  uint32_t removable;
  int goal;
  NeighbourVisitor *visit;
  void *context;
  int tight; /* an addition with more looseness than this has stalled */
  int find_count;
  uint64_t finds[MOST_FINDS]; /* the removed clues << 16, and the added one or NO_CLUE */
  PackedAddition additions[(729 + 1) * VECTOR16_LANES];
} Expansion;

static LaneSet first_lanes(int count) { return (LaneSet)((1ULL << count) - 1); }

static void run_pass(BoardVectors *boards, BoxPass *result) { *result = boards_pass(boards); }

static void propagate_bases(Bases *bases, const SparseBoard *puzzle) {
  BoardVectors *boards = &bases->boards;
  Vector16 removed[2] = {{0}, {0}};
  for (int lane = 0; lane < bases->count; lane++) {
    removed[0][lane] = (uint16_t)bases->removed[lane];
    removed[1][lane] = (uint16_t)(bases->removed[lane] >> 16);
  }
  for (int cell = 0; cell < 81; cell++)
    boards->cells[cell] = vector16_all(ALL_DIGITS);
  for (int box = 0; box < 9; box++)
    for (int line = 0; line < 3; line++)
      boards->across[box][line] = boards->down[box][line] = vector16_all(ALL_DIGITS);
  for (int i = 0; i < puzzle->count; i++)
    boards->cells[packed_cell(puzzle->items[i])] =
        vector16_if_meet(removed[i / 16] >> i % 16, vector16_all(1), vector16_all(ALL_DIGITS),
                         vector16_all(1 << packed_digit_index(puzzle->items[i])));
  BoxPass result;
  do
    run_pass(boards, &result);
  while (vector16_above(result.changed, 0) & first_lanes(bases->count));
}

/* Propagates the puzzle less each of the first clues in `rest`, and returns those left over. */
static uint32_t remove_singly(Bases *bases, const SparseBoard *puzzle, uint32_t rest) {
  for (bases->count = 0; rest && bases->count < VECTOR16_LANES; rest &= rest - 1)
    bases->removed[bases->count++] = rest & -rest;
  propagate_bases(bases, puzzle);
  return rest;
}

static SparseBoard sparse_without(const SparseBoard *puzzle, uint32_t removed) {
  SparseBoard clues = {0};
  for (int i = 0; i < puzzle->count; i++)
    if (!(removed >> i & 1))
      clues.items[clues.count++] = puzzle->items[i];
  return clues;
}

/* Lists the digits of a cell as additions, and returns the new length of the list. */
VECTOR_INLINE int list_additions(PackedAddition *additions, int count, int cell, Vector16 digits,
                                 LaneSet lanes) {
  if (!(vector16_above(digits, 0) & lanes))
    return count;
  for (int digit = 0; digit < 9; digit++) {
    const LaneSet chosen = vector16_above(digits & vector16_all(1 << digit), 0) & lanes;
    vector16_pack(additions + count, chosen,
                  vector16_lane_numbers() +
                      (PackedAddition)(packed_clue(cell, digit) * VECTOR16_MAX_LANES));
    count += __builtin_popcount(chosen);
  }
  return count;
}

VECTOR_INLINE Vector16 open_digits(Vector16 cell) {
  return vector16_if_meet(cell, cell - 1, cell, (Vector16){0});
}

/* A lane that is still at work indexes its clue again, which changes nothing. */
VECTOR_INLINE void start_additions(BoardVectors *boards, const BoardVectors *bases, LaneSet fresh,
                                   Vector16 additions) {
  const Vector16 own_cell = additions >> 9, digit = vector16_all(1) << (additions >> 5 & 15);
  /* Vectors cannot divide. 19/512, 57/512 and 11/32 exceed 1/27, 1/9 and 1/3 by too little to
   * change the whole part for any cell or column. */
  const Vector16 band = own_cell * 19 >> 9, column = own_cell - (own_cell * 57 >> 9) * 9;
  const Vector16 own_box = band * 3 + (column * 11 >> 5);
#pragma GCC unroll 9
  for (int box = 0; box < 9; box++) {
    const Vector16 allowed =
        vector16_if_equal(own_box, vector16_all(box), ~digit, vector16_all(ALL_DIGITS));
    const Vector16 offset = own_cell - (uint16_t)box_cell(box, 0);
    Vector16 cells[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
      const int cell = box_cell(box, i);
      const Vector16 base =
          vector16_gather(boards->cells[cell], fresh, additions, bases->cells[cell]);
      cells[i] = vector16_if_equal(offset, vector16_all(box_cell(0, i)), digit, base & allowed);
    }
    boards_store_box(boards, box, cells);
  }
}

static bool has_empty_cell(const BoardVectors *boards, int lane) {
  bool empty = false;
  for (int cell = 0; cell < 81; cell++)
    empty |= !boards->cells[cell][lane];
  return empty;
}

static int compare_finds(const void *a, const void *b) {
  const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

/* In sorted order, so that a walk takes the same path whatever the number of lanes. */
static void visit_finds(Expansion *expansion) {
  qsort(expansion->finds, (size_t)expansion->find_count, sizeof *expansion->finds, compare_finds);
  for (int i = 0; i < expansion->find_count; i++) {
    SparseBoard clues = sparse_without(expansion->puzzle, (uint32_t)(expansion->finds[i] >> 16));
    if ((PackedClue)expansion->finds[i] != NO_CLUE)
      clues.items[clues.count++] = (PackedClue)expansion->finds[i];
    expansion->visit(expansion->context, &clues);
  }
  expansion->find_count = 0;
}

static void report(Expansion *expansion, uint32_t removed, PackedClue added, int looseness) {
  const SparseBoard *puzzle = expansion->puzzle;
  const int count = puzzle->count - __builtin_popcount(removed) + (added != NO_CLUE);
  if (looseness != SOLVED_LOOSENESS && count > expansion->goal)
    return;
  if (added == puzzle->items[__builtin_ctz(removed)] && count == puzzle->count)
    return;
  expansion->finds[expansion->find_count++] = (uint64_t)removed << 16 | added;
  if (expansion->find_count == MOST_FINDS)
    visit_finds(expansion);
}

/* Drops the lowest lanes until at most so many are left. */
static LaneSet limit_lanes(LaneSet lanes, int most) {
  while (__builtin_popcount(lanes) > most)
    lanes &= lanes - 1;
  return lanes;
}

/* Takes every addition that does not stall out of `stalls`, unless that is NULL. */
static void run_additions(Expansion *expansion, const Bases *bases, int count, Vector16 *stalls) {
  assert(count <= 729 * VECTOR16_LANES); /* with a vector to spare, for packing and unpacking */
  BoardVectors boards = bases->boards;
  Vector16 additions = {0};
  LaneSet busy = 0;
  for (int next = 0; next < count || busy;) {
    const LaneSet fresh = limit_lanes(first_lanes(VECTOR16_LANES) & ~busy, count - next);
    if (fresh) {
      additions = vector16_unpack(additions, fresh, expansion->additions + next);
      start_additions(&boards, &bases->boards, fresh, additions);
      next += __builtin_popcount(fresh);
      busy |= fresh;
    }
    BoxPass result;
    run_pass(&boards, &result);
    run_pass(&boards, &result);
    const Vector16 looseness = boards_looseness(&boards);
    const LaneSet refuted = ~vector16_above(result.present, ALL_DIGITS - 1);
    const LaneSet ended = busy & (refuted | ~vector16_above(result.changed, 0));
    busy &= ~ended;
    const LaneSet tight = ~vector16_above(looseness, expansion->tight);
    for (LaneSet rest = ended & (stalls ? refuted | tight : ~refuted & tight); rest;
         rest &= rest - 1) {
      const int lane = __builtin_ctz(rest), base = additions[lane] % VECTOR16_MAX_LANES;
      const PackedClue clue = additions[lane] / VECTOR16_MAX_LANES;
      if (stalls)
        stalls[packed_cell(clue)][base] &= (uint16_t) ~(1 << packed_digit_index(clue));
      if (!(refuted >> lane & 1) && !has_empty_cell(&boards, lane))
        report(expansion, bases->removed[base], clue, looseness[lane]);
    }
  }
}

/* Reports the bases that are puzzles themselves, and returns those that are not solved. */
static LaneSet unsolved_bases(Expansion *expansion, const Bases *bases) {
  const Vector16 looseness = boards_looseness(&bases->boards);
  for (int lane = 0; lane < bases->count; lane++)
    if (looseness[lane] <= NEARLY_SOLVED)
      report(expansion, bases->removed[lane], NO_CLUE, looseness[lane]);
  return vector16_above(looseness, SOLVED_LOOSENESS) & first_lanes(bases->count);
}

/* Returns the clues that are needed. */
static uint32_t swap_one(Expansion *expansion, Bases *bases) {
  uint32_t needed = 0, rest = expansion->removable;
  for (int vector = 0; rest; vector++) {
    rest = remove_singly(bases, expansion->puzzle, rest);
    const LaneSet lanes = unsolved_bases(expansion, bases);
    for (LaneSet each = lanes; each; each &= each - 1)
      needed |= bases->removed[__builtin_ctz(each)];
    int count = 0;
    for (int cell = 0; cell < 81; cell++) {
      const Vector16 digits = expansion->stalls[vector][cell] = bases->boards.cells[cell];
      count = list_additions(expansion->additions, count, cell, open_digits(digits), lanes);
    }
    run_additions(expansion, bases, count, expansion->stalls[vector]);
  }
  return needed;
}

/* Takes out of `digits`, in each lane, those that stall without the clue at that index. */
static void drop_stalls(const Expansion *expansion, Vector16 indexes, Vector16 *digits) {
  for (int first = 0; first < __builtin_popcount(expansion->removable); first += VECTOR16_LANES) {
    /* An index lies in this vector if it differs from `first` only in the bits that name a lane. */
    const LaneSet chosen = ~vector16_above((indexes ^ (uint16_t)first) / VECTOR16_LANES, 0);
    const Vector16 *stalls = expansion->stalls[first / VECTOR16_LANES];
    for (int cell = 0; cell < 81; cell++)
      digits[cell] &= ~vector16_gather((Vector16){0}, chosen, indexes, stalls[cell]);
  }
}

static void replace_pairs(Expansion *expansion, Bases *pairs) {
  Vector16 one = {0}, other = {0};
  for (int lane = 0; lane < pairs->count; lane++) {
    const uint32_t removed = pairs->removed[lane], later = removed & (removed - 1);
    /* A bit less one is all the bits below it, so these count the earlier removable clues. */
    one[lane] = (uint16_t)__builtin_popcount(expansion->removable & ((removed ^ later) - 1));
    other[lane] = (uint16_t)__builtin_popcount(expansion->removable & (later - 1));
  }
  propagate_bases(pairs, expansion->puzzle);
  Vector16 digits[81];
  memcpy(digits, pairs->boards.cells, sizeof digits);
  drop_stalls(expansion, one, digits);
  drop_stalls(expansion, other, digits);
  int count = 0;
  for (int cell = 0; cell < 81; cell++)
    count =
        list_additions(expansion->additions, count, cell, digits[cell], first_lanes(pairs->count));
  run_additions(expansion, pairs, count, NULL);
  pairs->count = 0;
}

static void swap_two_for_one(Expansion *expansion, Bases *pairs, LaneSet removable) {
  pairs->count = 0;
  for (LaneSet ones = removable; ones; ones &= ones - 1)
    for (LaneSet others = ones & (ones - 1); others; others &= others - 1) {
      pairs->removed[pairs->count++] = (ones & -ones) | (others & -others);
      if (pairs->count == VECTOR16_LANES)
        replace_pairs(expansion, pairs);
    }
  if (pairs->count)
    replace_pairs(expansion, pairs);
}

void SIMD_NAME(neighbours_visit)(const Neighbourhood *around, NeighbourVisitor *visit,
                                 void *context) {
  const SparseBoard *puzzle = &around->puzzle;
  assert(puzzle->count <= SPARSE_MAX_CLUES);
  Expansion expansion;
  expansion.puzzle = puzzle;
  expansion.removable = first_lanes(puzzle->count) & ~around->kept;
  expansion.goal = around->goal;
  expansion.visit = visit;
  expansion.context = context;
  expansion.tight = puzzle->count == around->goal ? NEARLY_SOLVED_BY_SWAP : NEARLY_SOLVED;
  expansion.find_count = 0;
  Bases bases;
  const uint32_t needed = swap_one(&expansion, &bases);
  if (puzzle->count > around->goal)
    swap_two_for_one(&expansion, &bases, needed);
  visit_finds(&expansion);
}

Looseness SIMD_NAME(neighbours_looseness)(const SparseBoard *puzzle, int first) {
  Bases bases;
  int sum = 0, least = INT16_MAX, last = 0;
  for (uint32_t rest = first_lanes(puzzle->count) & ~first_lanes(first); rest;) {
    rest = remove_singly(&bases, puzzle, rest);
    const Vector16 looseness = boards_looseness(&bases.boards);
    for (int lane = 0; lane < bases.count - !rest; lane++) {
      sum += looseness[lane];
      least = looseness[lane] < least ? looseness[lane] : least;
    }
    last = looseness[bases.count - 1];
  }
  const int others = puzzle->count - 1 - first;
  /* A solved base is mostly a known puzzle, and no sign of an unknown one. */
  return (Looseness){sum / (others > 0 ? others : 1),
                     least == SOLVED_LOOSENESS ? NEARLY_SOLVED : least, last};
}
