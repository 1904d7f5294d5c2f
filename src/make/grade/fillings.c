/* A search through the automaton in which a node is a state and the digits used so far. Each node
 * is visited once, so a cage of a 9x9 costs at most 512 of them, and not 9!. */
#include "make/grade/fillings.h"

#include <stdlib.h>
#include <string.h>

/* From the top, an entry has the number of its search, the used digits, the state, and a bit that
 * says whether a filling goes on from there. */
enum { USED_SHIFT = 17, SEARCH_SHIFT = USED_SHIFT + MAX_SIDE, INDEX_BITS = 20 };

typedef struct {
  Fillings *fillings;
  const Automaton *automaton;
  const uint32_t *digits; /* by layer */
  Effort *effort;
  uint32_t unshown[MAX_SIDE]; /* by layer: the digits that no filling has had yet */
  uint32_t wanting;           /* a bit for each layer that has some */
} FillingSearch;

bool fillings_init(Fillings *fillings, int side) {
  const uint32_t count = 1U << (side < INDEX_BITS ? side : INDEX_BITS);
  *fillings = (Fillings){calloc(count, sizeof *fillings->entries), .mask = count - 1};
  return fillings->entries;
}

void fillings_release(Fillings *fillings) { free(fillings->entries); }

static bool explore(FillingSearch *search, int layer, int state, uint32_t used);

static bool goes_on(FillingSearch *search, int layer, int state, uint32_t used) {
  const Fillings *fillings = search->fillings;
  uint64_t *entry = &fillings->entries[(used ^ (used >> INDEX_BITS) * 0x9E377U) & fillings->mask];
  const uint64_t key = (uint64_t)fillings->search << SEARCH_SHIFT | (uint64_t)used << USED_SHIFT |
                       (uint64_t)state << 1;
  if ((*entry & ~1ULL) != key)
    *entry = key | (effort_spend(search->effort, 4) && explore(search, layer, state, used));
  return *entry & 1;
}

static bool explore(FillingSearch *search, int layer, int state, uint32_t used) {
  const Automaton *automaton = search->automaton;
  uint32_t todo = automaton->digits[state] & search->digits[layer] & ~used;
  uint32_t shown = layer + 1 == automaton->count ? todo : 0;
  for (todo ^= shown; todo;) {
    const uint32_t digit = todo & -todo;
    todo ^= digit;
    if (goes_on(search, layer + 1, automaton_next(automaton, state, __builtin_ctz(digit)),
                used | digit))
      shown |= digit;
    /* Once the later layers have shown everything, only this one's news is of interest. */
    if (shown && !(search->wanting >> layer >> 1))
      todo &= search->unshown[layer];
  }
  search->unshown[layer] &= ~shown;
  search->wanting &= ~((uint32_t)!search->unshown[layer] << layer);
  return shown;
}

void fillings_narrow(Fillings *fillings, const Automaton *automaton, uint32_t *digits,
                     Effort *effort) {
  if (++fillings->search >> (64 - SEARCH_SHIFT)) {
    memset(fillings->entries, 0, (fillings->mask + 1) * sizeof *fillings->entries);
    fillings->search = 1;
  }
  FillingSearch search = {fillings, automaton, digits, effort,
                          .wanting = (1U << automaton->count) - 1};
  memcpy(search.unshown, digits, (size_t)automaton->count * sizeof *digits);
  explore(&search, 0, 0, 0);
  for (int layer = 0; layer < automaton->count; layer++)
    digits[layer] &= ~search.unshown[layer];
}
