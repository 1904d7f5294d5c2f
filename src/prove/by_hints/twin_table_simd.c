#include "prove/by_hints/twin_table.h"

#include <string.h>

#include "prove/by_hints/bit_list.h"
#include "prove/by_hints/transpose.h"

/* Fills one word of every column, from the 64 twins that it stands for. */
static void index_word(const TwinTable *table, size_t position) {
  const int rank_count = table->rank_count;
  const size_t stride = table->stride;
  for (int word = table->first_column / SIMD_BITS * VECTOR64_LANES; word * 64 < rank_count;
       word += VECTOR64_LANES) {
    Vector64 block[64];
    for (size_t i = 0, twin = position * 64; i < 64; i++, twin++)
      block[i] =
          twin < table->count ? VECTOR_AT(twin_table_row(table, twin) + word) : (Vector64){0};
    SIMD_NAME(transpose_block)(block);
    /* A rank's word is now in vector rank % 64, in the lane that its bit came from. */
    const uint64_t *bits = (const uint64_t *)block;
    const int end =
        (word + VECTOR64_LANES) * 64 < rank_count ? (word + VECTOR64_LANES) * 64 : rank_count;
    int rank = word * 64 > table->first_column ? word * 64 : table->first_column;
    for (uint64_t *to = twin_table_column(table, rank) + position; rank < end; rank++, to += stride)
      *to = bits[(rank & 63) * VECTOR64_LANES + (rank >> 6) - word];
  }
}

static void index_twin(const TwinTable *table, size_t twin) {
  const uint64_t *row = twin_table_row(table, twin);
  for (int rank = table->first_column - 1; (rank = bitset_next(row, table->words, rank)) != NO_BIT;)
    twin_table_column(table, rank)[twin / 64] |= 1ULL << twin % 64;
}

void SIMD_NAME(twin_table_index)(TwinTable *table) {
  enum { FEW = 12 };
  while (table->indexed < table->count) {
    const size_t position = table->indexed / 64;
    if (table->indexed % STRETCH_BITS == 0)
      for (int rank = table->first_column; rank < table->rank_count; rank++)
        memset(twin_table_column(table, rank) + position, 0, STRETCH_WORDS * sizeof(uint64_t));
    if (table->count - table->indexed <= FEW) {
      index_twin(table, table->indexed++);
    } else {
      index_word(table, position);
      table->indexed = (position + 1) * 64 < table->count ? (position + 1) * 64 : table->count;
    }
  }
}

/* Copies these twins into the rows before `end`, from the last of those backwards. */
VECTOR_INLINE void copy_rows(uint64_t *end, const TwinTable *parent, const uint32_t *twins,
                             size_t count) {
  enum { AHEAD = 16 };
  const int words = parent->words;
  const uint64_t *rows = parent->rows;
  for (size_t i = 0; i < count; i++) {
    const uint64_t *from = rows + (size_t)twins[i] * (size_t)words;
    if (i + AHEAD < count)
      __builtin_prefetch(rows + (size_t)twins[i + AHEAD] * (size_t)words);
    end -= words;
    for (int word = 0; word < words; word += VECTOR64_LANES)
      VECTOR_AT(end + word) = VECTOR_AT(from + word);
  }
}

bool SIMD_NAME(twin_table_inherit)(TwinTable *table, TwinTable *parent, int rank, size_t most) {
  if (most > table->limit / 2)
    most = table->limit / 2;
  size_t available = parent->count;
  if (rank != NO_RANK && available) {
    SIMD_NAME(twin_table_index)(parent);
    available = 0;
    for (size_t position = (parent->count + 63) / 64; position-- && available < most;)
      available += (size_t)__builtin_popcountll(twin_table_holders(parent, rank, position));
  }
  const size_t count = available < most ? available : most;
  if (!twin_table_reserve(table, count))
    return false;

  /* The rows lie far apart. Listing a batch first lets the processor fetch many at once, where a
   * mispredicted end of each word's bits would hold it up. */
  enum { BATCH = 512 };
  uint32_t twins[BATCH + 64 + LIST_SLACK];
  size_t position = (parent->count + 63) / 64;
  for (size_t missing = count; missing;) {
    const size_t wanted = missing < BATCH ? missing : BATCH;
    uint32_t *end = twins;
    while ((size_t)(end - twins) < wanted) {
      position--;
      end = list_bits(end, twin_table_holders(parent, rank, position), (uint32_t)position * 64);
    }
    const size_t listed = (size_t)(end - twins) < missing ? (size_t)(end - twins) : missing;
    copy_rows(twin_table_row(table, missing), parent, twins, listed);
    missing -= listed;
  }
  table->count = count;
  return true;
}
