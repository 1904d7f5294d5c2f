/* All the solutions of a board that has few, and the clues that would single one of them out. One
 * listing costs little more than a probe of a hard board, and takes the place of hundreds. */
#ifndef MINCLUE_MAKE_GENERATE_COMPLETIONS_H
#define MINCLUE_MAKE_GENERATE_COMPLETIONS_H

#include "oracle/classic/lane_solver.h"
#include "oracle/oracle.h"

enum { MOST_COMPLETIONS = 4096 };

typedef struct {
  LaneSolver *lanes; /* for classic rules */
  Oracle *oracle;    /* for others */
  const Deadline *deadline;
  int cell_count, count, limit;
  uint8_t grids[];
} Completions;

/* NULL when memory runs out. */
Completions *completions_new(const Rules *rules, minclue_simd simd, const Deadline *deadline);
void completions_free(Completions *self);
/* MINCLUE_STOPPED if there are `limit` or more, or at the deadline; or MINCLUE_NO_MEMORY. */
minclue_status completions_list(Completions *self, const uint8_t *clues, int limit);
/* After a whole list: gives the indices of solutions whose digits in these cells no other has, and
 * returns their number. It may miss a few. */
int completions_singled_out(const Completions *self, const uint16_t *cells, int cell_count,
                            uint16_t *indices);

static inline const uint8_t *completions_at(const Completions *self, int index) {
  return self->grids + index * self->cell_count;
}

#endif
