#include "prove/by_hints/twin_table.h"

#include <stdlib.h>
#include <string.h>

void twin_table_init(TwinTable *table, int rank_count) {
  *table = (TwinTable){
      .rank_count = rank_count, .words = BITSET_PADDED_WORDS(rank_count), .limit = CACHE_LINE_BITS};
}

void twin_table_free(TwinTable *table) {
  free(table->rows);
  free(table->columns);
  twin_table_init(table, table->rank_count);
}

void twin_table_set_memory(TwinTable *table, size_t bytes) {
  const size_t bytes_a_twin = (size_t)table->words * 8 + (size_t)table->rank_count / 8 + 1;
  /* The words of the rows are numbered in 32 bits. */
  const size_t most = UINT32_MAX / (size_t)table->words - 1;
  const size_t cache_lines =
      (bytes / bytes_a_twin < most ? bytes / bytes_a_twin : most) / CACHE_LINE_BITS;
  table->limit = (cache_lines ? cache_lines : 1) * CACHE_LINE_BITS;
  if (table->capacity > table->limit) {
    const size_t limit = table->limit;
    twin_table_free(table);
    table->limit = limit;
  }
}

void twin_table_clear(TwinTable *table, int first_column) {
  table->count = table->indexed = 0;
  table->first_column = first_column;
}

/* The columns are rebuilt, not copied, so that the old and the new never take memory together. */
static bool enlarge(TwinTable *table, size_t needed) {
  size_t capacity = table->capacity ? table->capacity : CACHE_LINE_BITS;
  while (capacity < needed)
    capacity *= 2;
  if (capacity > table->limit)
    capacity = table->limit;
  free(table->columns);
  table->columns = NULL;
  table->indexed = 0;

  const size_t row_bytes = (size_t)table->words * sizeof *table->rows;
  uint64_t *rows = aligned_alloc(64, (capacity + 1) * row_bytes);
  if (rows)
    memset(rows + capacity * (size_t)table->words, 0, row_bytes);
  if (rows && table->rows)
    memcpy(rows, table->rows, table->count * row_bytes);
  free(table->rows);
  table->rows = rows;
  table->capacity = capacity;
  /* An odd number of cache lines keeps the columns' heads in different cache sets. */
  table->stride = (capacity + STRETCH_BITS - 1) / STRETCH_BITS * STRETCH_WORDS + CACHE_LINE_WORDS;
  /* They are filled in whole octets. */
  table->columns = aligned_alloc(64, ((size_t)table->rank_count + 8) * table->stride * 8);
  if (table->rows && table->columns)
    return true;
  twin_table_free(table);
  return false;
}

bool twin_table_reserve(TwinTable *table, size_t extra) {
  if (table->count + extra > table->limit) {
    const size_t kept = table->limit / 2;
    memmove(table->rows, twin_table_row(table, table->count - kept),
            kept * (size_t)table->words * sizeof *table->rows);
    table->count = kept;
    table->indexed = 0;
  }
  return (table->rows && table->count + extra <= table->capacity) ||
         enlarge(table, table->count + extra);
}

bool twin_table_add(TwinTable *table, const uint64_t *twin) {
  if (!twin_table_reserve(table, 1))
    return false;
  bitset_copy(twin_table_row(table, table->count++), twin, table->words);
  table->added++;
  return true;
}
