/* Passes over the cells of one domain, for `*_simd.c` files. They are inlined because most domains
 * have two or three cells, so that a pass is shorter than a call, and a node makes dozens. */
#ifndef MINCLUE_PROVE_HITTING_DOMAIN_H
#define MINCLUE_PROVE_HITTING_DOMAIN_H

#include "prove/hitting/set_mask.h"
#include "prove/hitting/state.h"

static inline SetMask column(const Hitter *hitter, int cell) {
  return mask_load(&hitter->shortlist.columns[cell]);
}

/* One step of a partition without branches: the swap is always made, and is harmless unless the
 * front then grows over it. Returns the new number of cells in front. */
static inline int move_forward(uint16_t *cells, int place, int in_front, bool wanted) {
  const uint16_t cell = cells[place];
  cells[place] = cells[in_front];
  cells[in_front] = cell;
  return in_front + wanted;
}

static inline int at_most(int value, int limit) { return value < limit ? value : limit; }

/* A domain's cells, four at a time with the last repeated. Most domains then take one round, and a
 * mispredicted branch would cost more than the repeats. */
#define EACH_PLACE(place, size)                                                                    \
  for (int first = 0; first < (size); first += 4)                                                  \
  _Pragma("GCC unroll 4") for (int step = 0, (place) = first; step < 4;                            \
                               step++, (place) = at_most(first + step, (size)-1))

static inline void find_touched(Hitter *hitter, int index) {
  const Domain domain = hitter->domains[index];
  const uint16_t *cells = hitter->members + domain.start;
  SetMask touched = mask_none();
  EACH_PLACE(place, domain.size) touched = either(touched, column(hitter, cells[place]));
  mask_store(&hitter->touched[index], touched);
}

#endif
