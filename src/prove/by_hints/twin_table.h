/* Twins, stored both ways. A twin is the set of ranks that two solutions share, so no hint set that
 * lies inside one gives uniqueness. A row lists a twin's ranks; a column lists a rank's twins, and
 * ANDing a few columns finds a twin that holds those ranks among 512 at a step. */
#ifndef MINCLUE_PROVE_BY_HINTS_TWIN_TABLE_H
#define MINCLUE_PROVE_BY_HINTS_TWIN_TABLE_H

#include "prove/by_hints/matrix.h"
#include "support/processor.h"

/* Columns are read this many words at a time. */
enum { STRETCH_WORDS = 2 * CACHE_LINE_WORDS, STRETCH_BITS = 64 * STRETCH_WORDS };

typedef struct {
  int rank_count, words; /* the latter in a row */
  int first_column;      /* earlier ranks are never looked up */
  size_t count, capacity;
  size_t added;   /* by twin_table_add, ever */
  size_t limit;   /* on reaching it, the older half is forgotten */
  size_t indexed; /* the columns describe this many rows, and are zero to the end of that stretch */
  size_t stride;  /* words from one column to the next */
  uint64_t *rows, *columns;
} TwinTable;

static inline uint64_t *twin_table_row(const TwinTable *table, size_t twin) {
  return table->rows + twin * (size_t)table->words;
}
/* The number of a spare row that holds no rank. */
static inline size_t twin_table_blank(const TwinTable *table) { return table->capacity; }
static inline uint64_t *twin_table_column(const TwinTable *table, int rank) {
  return table->columns + (size_t)rank * table->stride;
}
/* Of the 64 twins at this position, those that hold `rank`, by the columns; or all, for NO_RANK. */
static inline uint64_t twin_table_holders(const TwinTable *table, int rank, size_t position) {
  if (rank != NO_RANK)
    return twin_table_column(table, rank)[position];
  const size_t beyond = table->count - position * 64;
  return beyond < 64 ? (1ULL << beyond) - 1 : ~0ULL;
}

void twin_table_init(TwinTable *table, int rank_count);
void twin_table_free(TwinTable *table);
void twin_table_set_memory(TwinTable *table, size_t bytes);
void twin_table_clear(TwinTable *table, int first_column);
/* Makes room for `extra` more rows, which is at most half the limit. False if memory runs out. */
bool twin_table_reserve(TwinTable *table, size_t extra);
bool twin_table_add(TwinTable *table, const uint64_t *twin);

/* Brings the columns up to date. */
typedef void TwinTableIndex(TwinTable *table);
/* Adds to the empty `table` about the newest twins of `parent`, up to `most`, that hold `rank` (or
 * any, for NO_RANK), in a scattered order. False if memory runs out. */
typedef bool TwinTableInherit(TwinTable *table, TwinTable *parent, int rank, size_t most);

SIMD_DECLARE(TwinTableIndex, twin_table_index);
SIMD_DECLARE(TwinTableInherit, twin_table_inherit);

#endif
