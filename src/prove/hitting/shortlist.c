#include "prove/hitting/shortlist.h"

#include <stdlib.h>

#include "support/array.h"

static size_t column_bytes(int cell_count) { return (size_t)cell_count * sizeof(StoredMask); }

static size_t row_bytes(int cell_count) {
  return (size_t)BITSET_WORDS(cell_count) * sizeof(uint64_t) * SHORTLIST_ENTRIES;
}

size_t shortlist_bytes(int cell_count) { return column_bytes(cell_count) + row_bytes(cell_count); }

bool shortlist_init(Shortlist *shortlist, int cell_count) {
  *shortlist = (Shortlist){.columns = array_aligned(column_bytes(cell_count)),
                           .rows = array_aligned(row_bytes(cell_count)),
                           .cell_count = cell_count,
                           .words = BITSET_WORDS(cell_count)};
  return shortlist->columns && shortlist->rows;
}

void shortlist_release(Shortlist *shortlist) {
  free(shortlist->columns);
  free(shortlist->rows);
}

void shortlist_insert(Shortlist *shortlist, const uint64_t *set) {
  int entry = shortlist->count;
  if (entry == SHORTLIST_ENTRIES) {
    entry -= 1 + shortlist->next_replaced;
    shortlist->next_replaced = (shortlist->next_replaced + 1) % (SHORTLIST_ENTRIES / 4);
    for (int cell = 0; cell < shortlist->cell_count; cell++)
      bitset_remove(shortlist->columns[cell].words, entry);
  } else {
    shortlist->count++;
  }
  EACH_BIT (cell, set, shortlist->words)
    bitset_add(shortlist->columns[cell].words, entry);
  bitset_copy(shortlist->rows + entry * shortlist->words, set, shortlist->words);
  bitset_add(shortlist->filled.words, entry);
}
