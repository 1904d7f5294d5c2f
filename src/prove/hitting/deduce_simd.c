#include "prove/hitting/deduce.h"

#include "prove/hitting/domain.h"
#include "support/array.h"

static inline Touches touches_start(SetMask unhit) {
  return (Touches){unhit, unhit, mask_none(), mask_none()};
}

/* The sets that a further domain touches each move up one class. */
static inline void touches_add(Touches *touches, SetMask touched) {
  touches->shared = either(except(touches->shared, touched), both(touches->lone, touched));
  touches->lone = either(except(touches->lone, touched), both(touches->loose, touched));
  touches->loose = except(touches->loose, touched);
}

static inline void count_domain(Hitter *hitter, Touches *touches, int index, int *wide_count) {
  const SetMask touched = mask_load(&hitter->touched[index]);
  const bool single = hitter->domains[index].size == 1;
  touches_add(touches, touched);
  touches->unhit = except(touches->unhit, mask_if(single, touched));
  /* The index is always written, and stays only if the count moves past it. */
  hitter->wide[*wide_count] = (uint16_t)index;
  *wide_count += !single;
}

/* Also lists the wide domains. */
static inline Touches count_touches(Hitter *hitter) {
  Touches touches = touches_start(mask_load(&hitter->shortlist.filled));
  int wide_count = 0;
  for (int index = 0, count = hitter->domain_count; index < count; index++)
    count_domain(hitter, &touches, index, &wide_count);
  hitter->wide_count = wide_count;
  return touches;
}

static inline bool out_of_memory(Hitter *hitter) {
  hitter->meter.result = CUBE_NO_MEMORY;
  return false;
}

enum { LIST_OVERRUN = 32 };

/* As bitset_list_shared, but to spare branches it may write LIST_OVERRUN places past the end. */
static inline int list_cells(const uint64_t *a, const uint64_t *b, int words, uint16_t *list) {
#if SIMD_BITS == 512
  /* Compressing 32 consecutive cell numbers by their bits leaves the members side by side. */
  __m512i cells = _mm512_set_epi16(31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16,
                                   15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  int count = 0;
  for (int word = 0; word < words; word++)
    for (int shift = 0; shift < 64; shift += 32) {
      const uint32_t bits = (uint32_t)((a[word] & b[word]) >> shift);
      _mm512_storeu_si512(list + count, _mm512_maskz_compress_epi16(bits, cells));
      count += __builtin_popcount(bits);
      cells = _mm512_add_epi16(cells, _mm512_set1_epi16(32));
    }
  return count;
#else
  return bitset_list_shared(a, b, words, list);
#endif
}

/* Lists the cells of the next domain: those of the first loose set. The last domain has to hit all
 * the loose sets. */
static inline int list_domain(const Hitter *hitter, SetMask loose, uint16_t *cells) {
  EntryQueue queue;
  queue_start(&queue, loose);
  const uint64_t *set = shortlist_row(&hitter->shortlist, queue_take(&queue));
  if (hitter->domain_count + 1 < hitter->cube->left || !queue.used_words)
    return list_cells(set, hitter->live.bits, hitter->words, cells);
  CellSet common = hitter->live;
  while (queue.used_words) {
    const uint64_t *other = shortlist_row(&hitter->shortlist, queue_take(&queue));
    for (int word = 0; word < hitter->words; word++)
      common.bits[word] &= other[word];
  }
  return list_cells(set, common.bits, hitter->words, cells);
}

/* Makes domains of the loose sets. False if that refutes the node. */
static inline bool adopt_loose_sets(Hitter *hitter, Touches *touches) {
  while (mask_any(touches->loose)) {
    if (hitter->domain_count == hitter->cube->left)
      return false;
    if (!ARRAY_RESERVE(hitter->members, hitter->member_capacity,
                       hitter->member_count + MAX_CELLS + LIST_OVERRUN))
      return out_of_memory(hitter);
    const int size = list_domain(hitter, touches->loose, hitter->members + hitter->member_count);
    if (size == 0)
      return false;
    const int index = hitter->domain_count++;
    hitter->domains[index] = (Domain){(int)hitter->member_count, size};
    hitter->member_count += (size_t)size;
    find_touched(hitter, index);
    count_domain(hitter, touches, index, &hitter->wide_count);
  }
  return true;
}

/* What a domain touches with just the cells that lie in all of `own`. */
static inline SetMask touched_within(const Hitter *hitter, Domain domain, SetMask own) {
  const uint16_t *cells = hitter->members + domain.start;
  SetMask touched = mask_none();
  EACH_PLACE(place, domain.size) {
    const SetMask sets = column(hitter, cells[place]);
    touched = either(touched, mask_if(!mask_any(except(own, sets)), sets));
  }
  return touched;
}

/* Takes out of a domain the cells that miss one of `own`, which some cell must hit whole. */
static inline bool narrow(Hitter *hitter, int index, SetMask own) {
  const Domain domain = hitter->domains[index];
  uint16_t *cells = hitter->members + domain.start;
  int kept = 0;
  for (int place = 0; place < domain.size; place++)
    kept = move_forward(cells, place, kept, !mask_any(except(own, column(hitter, cells[place]))));
  if (kept == domain.size)
    return true;
  if (!ARRAY_RESERVE(hitter->trail, hitter->trail_capacity, hitter->trail_count + 1))
    return out_of_memory(hitter);
  hitter->trail[hitter->trail_count++] = (Narrowing){index, domain};
  hitter->domains[index].size = kept;
  find_touched(hitter, index);
  return true;
}

/* Only for a node with all its domains. False if it is refuted, as nearly all are; so the rounds
 * work on copies. A lone set stays lone, and thus keeps out the cells that it has once excluded. */
static inline bool propagate(Hitter *hitter, Touches *touches) {
  const int count = hitter->wide_count;
  const StoredMask *touched = hitter->touched;
  SetMask lone = both(touches->lone, touches->unhit);
  for (bool changed = true; changed; touched = hitter->narrowed) {
    Touches next = touches_start(touches->unhit);
    for (int i = 0; i < count; i++) {
      const int index = hitter->wide[i];
      const SetMask own = both(lone, mask_load(&touched[index]));
      const SetMask narrowed = touched_within(hitter, hitter->domains[index], own);
      mask_store(&hitter->narrowed[index], narrowed);
      touches_add(&next, narrowed);
    }
    if (mask_any(next.loose))
      return false;
    changed = mask_any(except(next.lone, lone));
    lone = next.lone;
  }
  for (int i = 0; i < count; i++)
    if (!narrow(hitter, hitter->wide[i], both(lone, mask_load(&touched[hitter->wide[i]]))))
      return false;
  *touches = count_touches(hitter);
  return true;
}

bool SIMD_NAME(deduce)(Hitter *hitter, Touches *result) {
  Touches touches = count_touches(hitter);
  if (!adopt_loose_sets(hitter, &touches))
    return false;
  if (hitter->domain_count == hitter->cube->left && !propagate(hitter, &touches))
    return false;
  *result = touches;
  return true;
}
