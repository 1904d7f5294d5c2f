/* How the lanes hold their boards.
 *
 * A position is 27 words. Word 9 * r + x holds the three cells of column x that lie in row r of
 * their bands. Each cell is a field of nine candidate bits, under a guard bit that stays clear:
 *
 *     bit  29 28 ...... 20  19 18 ...... 10   9  8 ....... 0
 *           0  band 2: 9-1   0  band 1: 9-1   0  band 0: 9-1
 *
 * So the cells of a row or of a box are the same field of different words, and most inference is
 * plain logic between words, for all digits and all bands at once. */
#ifndef MINCLUE_ORACLE_CLASSIC_LANE_STATE_H
#define MINCLUE_ORACLE_CLASSIC_LANE_STATE_H

#include "oracle/classic/lane_solver.h"
#include "support/processor.h"

enum {
  LANE_COUNT = 16,
  ALL_LANES = (1 << LANE_COUNT) - 1,
  LANE_WORDS = 27,
  LANE_DEPTH = 81, /* each subtree that waits on a stack stands for one guessed cell */
  FIELD_BITS = 10,
  FIELD = 0x1FF,
  FIELD_ONES = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS,
  FIELD_DIGITS = FIELD_ONES * FIELD,
  FIELD_GUARDS = FIELD_ONES << 9
};

typedef struct {
  uint32_t words[LANE_WORDS];
} LanePosition;

typedef int LaneRunner(LaneSolver *solver, int steps);
SIMD_DECLARE(LaneRunner, lane_solver_run);

struct LaneSolver {
  _Alignas(64) uint32_t words[LANE_WORDS][LANE_COUNT]; /* the running positions, by word and lane */
  uint32_t choices[LANE_COUNT];                        /* where a stuck lane should guess */
  LaneRunner *run;
  LanePlan plan;
  size_t next_job;
  unsigned busy;     /* a bit for each lane that has a job */
  unsigned fruitful; /* and for each that has found a solution since the last sifting */
  unsigned watched;  /* and for each whose solutions may have to be written out */
  bool shared;       /* some job has been spread over several lanes */
  LaneJob *jobs[LANE_COUNT];
  /* A lane's waiting subtrees are stacks[bottom..top - 1][lane]. It works from the top, and others
   * take from the bottom, where the subtrees are largest. */
  int bottoms[LANE_COUNT], tops[LANE_COUNT];
  LanePosition stacks[LANE_DEPTH][LANE_COUNT];
};

static inline void lane_save(const LaneSolver *solver, unsigned lane, LanePosition *position) {
#pragma GCC unroll 27
  for (int word = 0; word < LANE_WORDS; word++)
    position->words[word] = solver->words[word][lane];
}

static inline void lane_restore(LaneSolver *solver, unsigned lane, const LanePosition *position) {
#pragma GCC unroll 27
  for (int word = 0; word < LANE_WORDS; word++)
    solver->words[word][lane] = position->words[word];
}

#endif
