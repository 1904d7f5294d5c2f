/* What follows at a node of the search without branching. For domains_simd.c. */
#ifndef MINCLUE_PROVE_HITTING_NODE_H
#define MINCLUE_PROVE_HITTING_NODE_H

#include "prove/hitting/slots.h"
#include "support/array.h"

typedef struct {
  Slots unhit;               /* touched by no domain of a single cell */
  Slots loose, lone, shared; /* touched by no domain, by exactly one, and by exactly two */
} Tally;

static inline Slots column(const Search *search, int cell) {
  return slots_load(&search->table.columns[cell]);
}

static inline const uint64_t *table_row(const Search *search, int slot) {
  return search->table.rows + slot * search->words;
}

/* One step of a partition without branches. Returns the new number of cells in front. */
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

static inline void find_touched(Search *search, int index) {
  const Domain domain = search->domains[index];
  const uint16_t *cells = search->members + domain.start;
  Slots touched = slots_none();
  EACH_PLACE(place, domain.size) touched = either(touched, column(search, cells[place]));
  slots_store(&search->touched[index], touched);
}

static inline Tally tally_start(Slots unhit) {
  return (Tally){unhit, unhit, slots_none(), slots_none()};
}

static inline void tally_domain(Tally *tally, Slots touched) {
  tally->shared = either(except(tally->shared, touched), both(tally->lone, touched));
  tally->lone = either(except(tally->lone, touched), both(tally->loose, touched));
  tally->loose = except(tally->loose, touched);
}

static inline void tally_add(Search *search, Tally *tally, int index, int *wide_count) {
  const Slots touched = slots_load(&search->touched[index]);
  const bool single = search->domains[index].size == 1;
  tally_domain(tally, touched);
  tally->unhit = except(tally->unhit, slots_if(single, touched));
  search->wide[*wide_count] = (uint16_t)index;
  *wide_count += !single;
}

/* Also lists the wide domains. */
static inline Tally tally_node(Search *search) {
  Tally tally = tally_start(slots_load(&search->table.filled));
  int wide_count = 0;
  for (int index = 0, count = search->domain_count; index < count; index++)
    tally_add(search, &tally, index, &wide_count);
  search->wide_count = wide_count;
  return tally;
}

static inline bool out_of_memory(Search *search) {
  search->supply.result = HITTING_NO_MEMORY;
  return false;
}

/* Lists the cells of the next domain: those of the first loose set. The last domain has to hit all
 * the loose sets. */
static inline int list_domain(const Search *search, Slots loose, uint16_t *cells) {
  SlotQueue queue;
  queue_start(&queue, loose);
  const uint64_t *set = table_row(search, queue_take(&queue));
  if (search->domain_count + 1 < search->task->left || !queue.used_words)
    return cells_list_fast(set, search->live.bits, search->words, cells);
  Cells common = search->live;
  while (queue.used_words) {
    const uint64_t *other = table_row(search, queue_take(&queue));
    for (int word = 0; word < search->words; word++)
      common.bits[word] &= other[word];
  }
  return cells_list_fast(set, common.bits, search->words, cells);
}

/* Makes domains of the loose sets. False if that refutes the node. */
static inline bool adopt_loose_sets(Search *search, Tally *tally) {
  while (slots_any(tally->loose)) {
    if (search->domain_count == search->task->left)
      return false;
    if (!ARRAY_RESERVE(search->members, search->member_capacity,
                       search->member_count + MAX_CELLS + LIST_OVERRUN))
      return out_of_memory(search);
    const int size = list_domain(search, tally->loose, search->members + search->member_count);
    if (size == 0)
      return false;
    const int index = search->domain_count++;
    search->domains[index] = (Domain){(int)search->member_count, size};
    search->member_count += (size_t)size;
    find_touched(search, index);
    tally_add(search, tally, index, &search->wide_count);
  }
  return true;
}

/* What a domain touches with just the cells that lie in all of `own`. */
static inline Slots touched_within(const Search *search, Domain domain, Slots own) {
  const uint16_t *cells = search->members + domain.start;
  Slots touched = slots_none();
  EACH_PLACE(place, domain.size) {
    const Slots sets = column(search, cells[place]);
    touched = either(touched, slots_if(!slots_any(except(own, sets)), sets));
  }
  return touched;
}

/* Takes out of a domain the cells that miss one of `own`, which some cell must hit whole. */
static inline bool narrow(Search *search, int index, Slots own) {
  const Domain domain = search->domains[index];
  uint16_t *cells = search->members + domain.start;
  int kept = 0;
  for (int place = 0; place < domain.size; place++)
    kept = move_forward(cells, place, kept, !slots_any(except(own, column(search, cells[place]))));
  if (kept == domain.size)
    return true;
  if (!ARRAY_RESERVE(search->changes, search->change_capacity, search->change_count + 1))
    return out_of_memory(search);
  search->changes[search->change_count++] = (Change){index, domain};
  search->domains[index].size = kept;
  find_touched(search, index);
  return true;
}

/* Only for a node with all its domains. False if it is refuted, as nearly all are; so the rounds
 * work on copies. A lone set stays lone, and thus keeps out the cells that it has once excluded. */
static inline bool propagate(Search *search, Tally *tally) {
  const int count = search->wide_count;
  const StoredSlots *touched = search->touched;
  Slots lone = both(tally->lone, tally->unhit);
  for (bool changed = true; changed; touched = search->narrowed) {
    Tally next = tally_start(tally->unhit);
    for (int i = 0; i < count; i++) {
      const int index = search->wide[i];
      const Slots own = both(lone, slots_load(&touched[index]));
      const Slots narrowed = touched_within(search, search->domains[index], own);
      slots_store(&search->narrowed[index], narrowed);
      tally_domain(&next, narrowed);
    }
    if (slots_any(next.loose))
      return false;
    changed = slots_any(except(next.lone, lone));
    lone = next.lone;
  }
  for (int i = 0; i < count; i++)
    if (!narrow(search, search->wide[i], both(lone, slots_load(&touched[search->wide[i]]))))
      return false;
  *tally = tally_node(search);
  return true;
}

#endif
