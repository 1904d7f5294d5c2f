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
 * Any selection of unavoidable sets gives sound refutations, so the search looks only at a small
 * table, with a bit for each set. The pool and the oracle judge the candidates that get past it. */
#include "prove/hitting/node.h"
#include "prove/hitting/split.h"

enum { NODES_PER_TABLE = 2048 };
/* In rough nanoseconds. */
enum { NODE_COST = 50, DOMAIN_COST = 8, EFFORT_PER_REPORT = 50000 };

static void find_all_touched(Search *search) {
  for (int index = 0; index < search->domain_count; index++)
    find_touched(search, index);
}

static void insert_set(Search *search, const Cells *set) {
  Table *table = &search->table;
  int slot = table->count;
  if (slot == TABLE_SLOTS) {
    slot -= 1 + table->next_replaced;
    table->next_replaced = (table->next_replaced + 1) % (TABLE_SLOTS / 4);
    for (int cell = 0; cell < search->supply.grid.rules->cell_count; cell++)
      cells_remove(table->columns[cell].words, slot);
  } else {
    table->count++;
  }
  uint16_t cells[MAX_CELLS];
  const int size = cells_list(set->bits, set->bits, search->words, cells);
  for (int i = 0; i < size; i++)
    cells_add(table->columns[cells[i]].words, slot);
  cells_copy(table->rows + slot * search->words, set->bits, search->words);
  cells_add(table->filled.words, slot);
  find_all_touched(search);
}

/* For a node of single cells. True if the table has gained a set that they miss. */
__attribute__((noinline)) static bool refute_candidate(Search *search) {
  uint16_t cells[MAX_CELLS];
  int count = 0;
  for (int i = 0; i < search->task->picked_count; i++)
    cells[count++] = search->task->picked[i];
  for (int index = 0; index < search->domain_count; index++)
    cells[count++] = search->members[search->domains[index].start];
  Cells missed;
  if (!supply_refute(&search->supply, cells, count, &missed))
    return false;
  insert_set(search, &missed);
  return true;
}

/* Draws the node's conclusions. False if it is done; otherwise says how to split it. */
__attribute__((noinline)) static bool settle(Search *search, Split *split) {
  do {
    Tally tally = tally_node(search);
    if (!adopt_loose_sets(search, &tally))
      return false;
    if (search->domain_count == search->task->left && !propagate(search, &tally))
      return false;
    if (search->wide_count > 0) {
      *split = choose_split(search, &tally);
      return true;
    }
  } while (refute_candidate(search));
  return false;
}

static void rebuild(Search *search) {
  SIMD_NAME(table_rebuild)(search);
  find_all_touched(search);
}

static void explore(Search *search, double share_before, double share);

static const double first_share = 0.625; /* of a split's work, roughly */

static void branch(Search *search, Split split, double share_before, double share) {
  const int index = split.index, first_size = split.first_size;
  const Domain whole = search->domains[index];
  const uint64_t nodes = search->nodes, builds = search->table.builds;
  search->domains[index].size = first_size;
  find_touched(search, index);
  explore(search, share_before, share * first_share);

  for (int i = 0; i < first_size; i++)
    cells_remove(search->live.bits, search->members[whole.start + i]);
  search->domains[index] = (Domain){whole.start + first_size, whole.size - first_size};
  if (!supply_stopped(&search->supply)) {
    /* A table built further down must not be used here: it lacks the cells ruled out there. */
    if (search->nodes - nodes >= NODES_PER_TABLE || search->table.builds != builds)
      rebuild(search);
    else
      find_touched(search, index);
    explore(search, share_before + share * first_share, share * (1 - first_share));
  }

  for (int i = 0; i < first_size; i++)
    cells_add(search->live.bits, search->members[whole.start + i]);
  search->domains[index] = whole;
  find_touched(search, index);
}

static void explore(Search *search, double share_before, double share) {
  search->supply.share_done = share_before;
  search->nodes++;
  search->effort += NODE_COST + DOMAIN_COST * search->domain_count;
  if (search->effort >= EFFORT_PER_REPORT) {
    supply_spend(&search->supply, search->effort);
    search->effort = 0;
  }
  const int domain_count = search->domain_count;
  const size_t member_count = search->member_count, change_count = search->change_count;
  Split split;
  if (settle(search, &split))
    branch(search, split, share_before, share);
  while (search->change_count > change_count) {
    const Change change = search->changes[--search->change_count];
    search->domains[change.index] = change.domain;
    if (change.index < domain_count)
      find_touched(search, change.index);
  }
  search->domain_count = domain_count;
  search->member_count = member_count;
}

void SIMD_NAME(domains_search)(Search *search) {
  rebuild(search);
  explore(search, 0, 1);
}
