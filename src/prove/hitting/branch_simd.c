/* A node of this search is a list of disjoint domains, each known to hold a cell of the answer. An
 * unavoidable set that touches no domain needs a cell of its own, so it becomes a domain, and one
 * domain too many refutes the node. When every set is touched, a domain is split: either the
 * answer has a cell in the first part, or that part is ruled out and it has one in the second. Both
 * ways, sets come loose and make new domains. Most nodes are thus refuted while their domains still
 * stand for thousands of choices of cells.
 *
 * Once there are as many domains as cells to add, each holds exactly one and no other cell joins. A
 * set that touches just one domain then narrows that domain to the cells that they share.
 *
 * Any selection of unavoidable sets gives sound refutations, so the search looks only at a
 * shortlist, with a bit for each set. The pool and the oracle judge the candidates that get past
 * it. */
#include "prove/hitting/branch.h"

#include <assert.h>

#include "prove/hitting/deduce.h"
#include "prove/hitting/domain.h"
#include "prove/hitting/split.h"

enum { NODES_PER_SHORTLIST = 2048 };
/* In rough nanoseconds. */
enum { NODE_COST = 50, DOMAIN_COST = 8, EFFORT_PER_REPORT = 50000 };

static void find_all_touched(Hitter *hitter) {
  for (int index = 0; index < hitter->domain_count; index++)
    find_touched(hitter, index);
}

#ifndef NDEBUG
/* Whether the domains are few enough, disjoint, not empty, and made of live cells. */
static bool domains_are_sound(const Hitter *hitter) {
  CellSet unused = hitter->live;
  for (int index = 0; index < hitter->domain_count; index++) {
    const Domain domain = hitter->domains[index];
    if (domain.size < 1)
      return false;
    for (int place = 0; place < domain.size; place++) {
      const int cell = hitter->members[domain.start + place];
      if (!bitset_has(unused.bits, cell))
        return false;
      bitset_remove(unused.bits, cell);
    }
  }
  return hitter->domain_count <= hitter->cube->left;
}
#endif

/* For a node of single cells. True if the shortlist has gained a set that they miss. */
__attribute__((noinline)) static bool refute_candidate(Hitter *hitter) {
  uint16_t cells[MAX_CELLS];
  int count = 0;
  for (int i = 0; i < hitter->cube->picked_count; i++)
    cells[count++] = hitter->cube->picked[i];
  for (int index = 0; index < hitter->domain_count; index++)
    cells[count++] = hitter->members[hitter->domains[index].start];
  CellSet missed;
  if (!discovery_refute(&hitter->discovery, cells, count, &missed))
    return false;
  for (int i = 0; i < count; i++)
    assert(!bitset_has(missed.bits, cells[i]));
  shortlist_insert(&hitter->shortlist, missed.bits);
  find_all_touched(hitter);
  return true;
}

/* Draws the node's conclusions. False if it is done; otherwise says how to split it. Inlined, its
 * masks would enlarge every frame of the recursion. */
__attribute__((noinline)) static bool examine(Hitter *hitter, Split *split) {
  do {
    Touches touches;
    if (!SIMD_NAME(deduce)(hitter, &touches))
      return false;
    assert(domains_are_sound(hitter));
    if (hitter->wide_count > 0) {
      *split = SIMD_NAME(split_choose)(hitter, &touches);
      return true;
    }
  } while (refute_candidate(hitter));
  return false;
}

static void look_ahead(const Hitter *hitter, Outlook *outlook) {
  *outlook = (Outlook){.live = hitter->live};
  for (int i = 0; i < hitter->cube->picked_count; i++)
    bitset_add(outlook->certain.bits, hitter->cube->picked[i]);
  for (int index = 0; index < hitter->domain_count; index++) {
    const Domain domain = hitter->domains[index];
    CellSet *kind = domain.size == 1   ? &outlook->certain
                    : domain.size == 2 ? &outlook->paired
                                       : &outlook->held;
    for (int i = 0; i < domain.size; i++)
      bitset_add(kind->bits, hitter->members[domain.start + i]);
  }
}

static void rebuild(Hitter *hitter) {
  const SetPool *pool = &hitter->discovery.pool;
  Outlook outlook;
  look_ahead(hitter, &outlook);
  SIMD_NAME(shortlist_rebuild)(&hitter->shortlist, pool, &outlook);
  discovery_spend(&hitter->discovery, 2 * pool->count + 10 * hitter->shortlist.count + 500);
  find_all_touched(hitter);
}

static void explore(Hitter *hitter, double share_before, double share);

static const double FIRST_SHARE = 0.625; /* of a split's work, roughly */

static void branch(Hitter *hitter, Split split, double share_before, double share) {
  const int index = split.index, first_size = split.first_size;
  const Domain whole = hitter->domains[index];
  assert(first_size > 0 && first_size < whole.size);
  const uint64_t nodes = hitter->nodes, builds = hitter->shortlist.builds;
  hitter->domains[index].size = first_size;
  find_touched(hitter, index);
  explore(hitter, share_before, share * FIRST_SHARE);

  for (int i = 0; i < first_size; i++)
    bitset_remove(hitter->live.bits, hitter->members[whole.start + i]);
  hitter->domains[index] = (Domain){whole.start + first_size, whole.size - first_size};
  if (!meter_stopped(&hitter->meter)) {
    /* A shortlist built further down must not be used here: it lacks the cells ruled out there. */
    if (hitter->nodes - nodes >= NODES_PER_SHORTLIST || hitter->shortlist.builds != builds)
      rebuild(hitter);
    else
      find_touched(hitter, index);
    explore(hitter, share_before + share * FIRST_SHARE, share * (1 - FIRST_SHARE));
  }

  for (int i = 0; i < first_size; i++)
    bitset_add(hitter->live.bits, hitter->members[whole.start + i]);
  hitter->domains[index] = whole;
  find_touched(hitter, index);
}

static void explore(Hitter *hitter, double share_before, double share) {
  hitter->meter.share_done = share_before;
  hitter->nodes++;
  hitter->effort += NODE_COST + DOMAIN_COST * hitter->domain_count;
  if (hitter->effort >= EFFORT_PER_REPORT) {
    discovery_spend(&hitter->discovery, hitter->effort);
    hitter->effort = 0;
  }
  const int domain_count = hitter->domain_count;
  const size_t member_count = hitter->member_count, trail_count = hitter->trail_count;
  Split split;
  if (examine(hitter, &split))
    branch(hitter, split, share_before, share);
  while (hitter->trail_count > trail_count) {
    const Narrowing narrowing = hitter->trail[--hitter->trail_count];
    hitter->domains[narrowing.index] = narrowing.domain;
    if (narrowing.index < domain_count)
      find_touched(hitter, narrowing.index);
  }
  hitter->domain_count = domain_count;
  hitter->member_count = member_count;
}

void SIMD_NAME(branch_from_root)(Hitter *hitter) {
  rebuild(hitter);
  explore(hitter, 0, 1);
}
