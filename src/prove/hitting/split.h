/* Which domain to split, and where. For domains_simd.c. It decides the speed, never the result.
 *
 * A split is good when both branches set lone sets loose, for each then gains a domain. So a domain
 * is cut along one of its lone sets, which helps one branch for certain. The constants were fitted
 * to the sizes of search trees on 9x9 grids. */
#ifndef MINCLUE_PROVE_HITTING_SPLIT_H
#define MINCLUE_PROVE_HITTING_SPLIT_H

#include <math.h>

#include "prove/hitting/node.h"

enum {
  WIDEST_WEIGHED = 32,
  CAREFUL_SLACK = 2, /* with this many domains to go, the subtree repays weighing every domain */
  CAREFUL_CUTS = 4,
  CAREFUL_COST = 60 /* for each domain, in rough nanoseconds */
};

/* The first branch gets the first cells of the domain. */
typedef struct {
  int index, first_size;
} Split;

typedef struct {
  int index;
  uint32_t first; /* a bit for each place in the domain */
  float cost;
} Cut;

/* A guess at the size of a branch, from how many sets become loose and how many lone. */
static inline float branch_cost(int loosened, int isolated) {
  const int progress = 10 + 15 * (loosened > 0) + 2 * loosened;
  return 1 / (float)(progress * (100 + isolated));
}

static inline void weigh_cut(const Search *search, const Tally *tally, int index, uint32_t part,
                             Cut *best) {
  const Domain domain = search->domains[index];
  const uint16_t *cells = search->members + domain.start;
  Slots inside = slots_none(), outside = slots_none();
  EACH_PLACE(place, domain.size) {
    const Slots sets = column(search, cells[place]);
    inside = either(inside, slots_if(part >> place & 1, sets));
    outside = either(outside, slots_if(!(part >> place & 1), sets));
  }
  const Slots lost_inside = except(outside, inside), lost_outside = except(inside, outside);
  const uint64_t counts = vector_sum(slots_counts(both(lost_inside, tally->lone)) |
                                     slots_counts(both(lost_inside, tally->shared)) << 16 |
                                     slots_counts(both(lost_outside, tally->lone)) << 32 |
                                     slots_counts(both(lost_outside, tally->shared)) << 48);
  const float cost_inside = branch_cost((uint16_t)counts, (uint16_t)(counts >> 16));
  const float cost_outside = branch_cost((uint16_t)(counts >> 32), (uint16_t)(counts >> 48));
  const float cost = (cost_inside + cost_outside) / (float)(domain.size + 3);
  /* The harder side goes first: it touches more sets, so ruling it out afterwards gains more. */
  const uint32_t first = cost_inside < cost_outside ? ~part : part;
  const bool better = cost < best->cost;
  best->index = better ? index : best->index;
  best->first = better ? first : best->first;
  best->cost = better ? cost : best->cost;
}

static inline void weigh_domain(const Search *search, const Tally *tally, int index, int cuts,
                                Cut *best) {
  const Domain domain = search->domains[index];
  const uint16_t *cells = search->members + domain.start;
  const Slots touched = slots_load(&search->touched[index]);
  Slots whole = touched; /* sets that hold the whole domain do not cut it */
  EACH_PLACE(place, domain.size) whole = both(whole, column(search, cells[place]));
  SlotQueue queue;
  queue_start(&queue, except(both(tally->lone, touched), whole));
  if (domain.size == 2 || !queue.used_words) {
    weigh_cut(search, tally, index, (1U << domain.size / 2) - 1, best);
    return;
  }
  for (; queue.used_words && cuts > 0; cuts--) {
    const uint64_t *set = table_row(search, queue_take(&queue));
    uint32_t part = 0;
    EACH_PLACE(place, domain.size) part |= (uint32_t)cells_has(set, cells[place]) << place;
    weigh_cut(search, tally, index, part, best);
  }
}

/* A wide domain that alone, or almost alone, touches many sets. */
static inline int likeliest_domain(const Search *search, const Tally *tally) {
  uint64_t best = 0;
  for (int i = 0; i < search->wide_count; i++) {
    const uint16_t index = search->wide[i];
    const Slots touched = slots_load(&search->touched[index]);
    const uint64_t sets = vector_sum((slots_counts(both(tally->lone, touched)) << 4) +
                                     slots_counts(both(tally->shared, touched)));
    const uint64_t score = (sets + 8) * (uint64_t)(search->domains[index].size + 1) << 16 | index;
    best = score > best ? score : best;
  }
  return (uint16_t)best;
}

/* The node must have a wide domain. Reorders the one that it chooses. */
static inline Split choose_split(Search *search, const Tally *tally) {
  const int likeliest = likeliest_domain(search, tally);
  if (search->domains[likeliest].size > WIDEST_WEIGHED)
    return (Split){likeliest, search->domains[likeliest].size / 2};
  Cut best = {.cost = INFINITY};
  if (search->task->left - search->domain_count < CAREFUL_SLACK) {
    weigh_domain(search, tally, likeliest, 1, &best);
  } else {
    search->effort += CAREFUL_COST * search->wide_count;
    for (int i = 0; i < search->wide_count; i++)
      if (search->domains[search->wide[i]].size <= WIDEST_WEIGHED)
        weigh_domain(search, tally, search->wide[i], CAREFUL_CUTS, &best);
  }

  const Domain domain = search->domains[best.index];
  int count = 0;
  for (int place = 0; place < domain.size; place++)
    count = move_forward(search->members + domain.start, place, count, best.first >> place & 1);
  return (Split){best.index, count};
}

#endif
