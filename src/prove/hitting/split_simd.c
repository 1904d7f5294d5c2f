/* A split is good when both branches set lone sets loose, for each then gains a domain. So a domain
 * is cut along one of its lone sets, which helps one branch for certain. The constants were fitted
 * to the sizes of search trees on 9x9 grids. */
#include "prove/hitting/split.h"

#include <math.h>

#include "prove/hitting/domain.h"

enum {
  WIDEST_WEIGHED = 32, /* a cut has a bit for each cell */
  CAREFUL_SLACK = 2,   /* with this many domains to go, the subtree repays weighing every domain */
  CAREFUL_CUTS = 4,
  CAREFUL_COST = 60 /* for each domain, in rough nanoseconds */
};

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

static inline void weigh_cut(const Hitter *hitter, const Touches *touches, int index, uint32_t part,
                             Cut *best) {
  const Domain domain = hitter->domains[index];
  const uint16_t *cells = hitter->members + domain.start;
  SetMask inside = mask_none(), outside = mask_none();
  EACH_PLACE(place, domain.size) {
    const SetMask sets = column(hitter, cells[place]);
    inside = either(inside, mask_if(part >> place & 1, sets));
    outside = either(outside, mask_if(!(part >> place & 1), sets));
  }
  const SetMask lost_inside = except(outside, inside), lost_outside = except(inside, outside);
  /* Summing across lanes is the slow step. No count exceeds the 512 entries, so four of them share
   * one sum, in 16 bits each, without carrying into one another. */
  const uint64_t counts = vector64_sum(mask_counts(both(lost_inside, touches->lone)) |
                                       mask_counts(both(lost_inside, touches->shared)) << 16 |
                                       mask_counts(both(lost_outside, touches->lone)) << 32 |
                                       mask_counts(both(lost_outside, touches->shared)) << 48);
  const float cost_inside = branch_cost((uint16_t)counts, (uint16_t)(counts >> 16));
  const float cost_outside = branch_cost((uint16_t)(counts >> 32), (uint16_t)(counts >> 48));
  const float cost = (cost_inside + cost_outside) / (float)(domain.size + 3);
  /* The harder side goes first: it touches more sets, so ruling it out afterwards gains more. */
  const uint32_t first = cost_inside < cost_outside ? ~part : part;
  /* Three selections compile to conditional moves, where an `if` would be mispredicted. */
  const bool better = cost < best->cost;
  best->index = better ? index : best->index;
  best->first = better ? first : best->first;
  best->cost = better ? cost : best->cost;
}

static inline void weigh_domain(const Hitter *hitter, const Touches *touches, int index, int cuts,
                                Cut *best) {
  const Domain domain = hitter->domains[index];
  const uint16_t *cells = hitter->members + domain.start;
  const SetMask touched = mask_load(&hitter->touched[index]);
  SetMask whole = touched; /* sets that hold the whole domain do not cut it */
  EACH_PLACE(place, domain.size) whole = both(whole, column(hitter, cells[place]));
  EntryQueue queue;
  queue_start(&queue, except(both(touches->lone, touched), whole));
  if (domain.size == 2 || !queue.used_words) {
    weigh_cut(hitter, touches, index, (1U << domain.size / 2) - 1, best);
    return;
  }
  for (; queue.used_words && cuts > 0; cuts--) {
    const uint64_t *set = shortlist_row(&hitter->shortlist, queue_take(&queue));
    uint32_t part = 0;
    EACH_PLACE(place, domain.size) part |= (uint32_t)bitset_has(set, cells[place]) << place;
    weigh_cut(hitter, touches, index, part, best);
  }
}

/* A wide domain that alone, or almost alone, touches many sets. */
static inline int likeliest_domain(const Hitter *hitter, const Touches *touches) {
  uint64_t best = 0;
  for (int i = 0; i < hitter->wide_count; i++) {
    const uint16_t index = hitter->wide[i];
    const SetMask touched = mask_load(&hitter->touched[index]);
    /* A lone set counts for 16 shared ones. */
    const uint64_t sets = vector64_sum((mask_counts(both(touches->lone, touched)) << 4) +
                                       mask_counts(both(touches->shared, touched)));
    /* The index rides in the low 16 bits, so that one maximum finds both. */
    const uint64_t score = (sets + 8) * (uint64_t)(hitter->domains[index].size + 1) << 16 | index;
    best = score > best ? score : best;
  }
  return (uint16_t)best;
}

Split SIMD_NAME(split_choose)(Hitter *hitter, const Touches *touches) {
  const int likeliest = likeliest_domain(hitter, touches);
  if (hitter->domains[likeliest].size > WIDEST_WEIGHED)
    return (Split){likeliest, hitter->domains[likeliest].size / 2};
  Cut best = {.cost = INFINITY};
  if (hitter->cube->left - hitter->domain_count < CAREFUL_SLACK) {
    weigh_domain(hitter, touches, likeliest, 1, &best);
  } else {
    hitter->effort += CAREFUL_COST * hitter->wide_count;
    for (int i = 0; i < hitter->wide_count; i++)
      if (hitter->domains[hitter->wide[i]].size <= WIDEST_WEIGHED)
        weigh_domain(hitter, touches, hitter->wide[i], CAREFUL_CUTS, &best);
  }

  const Domain domain = hitter->domains[best.index];
  int count = 0;
  for (int place = 0; place < domain.size; place++)
    count = move_forward(hitter->members + domain.start, place, count, best.first >> place & 1);
  return (Split){best.index, count};
}
