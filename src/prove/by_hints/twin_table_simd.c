#include "prove/by_hints/twin_table.h"

#include <assert.h>
#include <string.h>

#include "prove/by_hints/bit_list.h"
#include "prove/by_hints/transpose.h"

/* Fills one word of every column, from the 64 twins that it stands for. */
static void index_word(const TwinTable *table, size_t position) {
  enum { PARTS = 64 / VECTOR8_LANES };
  const size_t stride = table->stride;
  uint32_t starts[64];
  for (uint32_t i = 0, twin = (uint32_t)position * 64; i < 64; i++, twin++)
    starts[i] = (twin < (uint32_t)table->count ? twin : (uint32_t)twin_table_blank(table)) *
                (uint32_t)table->words;
  const int end = (table->rank_count + 7) / 8;
  for (int octet = table->first_column / 8; octet < end;) {
    const int first = first_octet_to_read(octet, table->words);
    Vector8 stripes[PARTS][SEGMENT_BYTES];
    for (int part = 0; part < PARTS; part++)
      read_stripes(stripes[part], table->rows, starts + part * VECTOR8_LANES, first);
    for (; octet < end && octet < first + SEGMENT_BYTES; octet++) {
      uint64_t *to = twin_table_column(table, 8 * octet) + position;
#pragma GCC unroll 8
      for (int bit = 0; bit < 8; bit++, to += stride) {
        uint64_t holders = 0;
#pragma GCC unroll 4
        for (int part = 0; part < PARTS; part++)
          holders |= vector8_with_bit(stripes[part][octet - first], bit) << part * VECTOR8_LANES;
        *to = holders;
      }
    }
  }
}

/* For SIMD_BITS twins from `first_twin` on, and the sixteen octets from `first`: sets each byte of
 * sideways[i][j] to bit i of an octet in eight twins, which are the jth eight of that segment's. */
VECTOR_INLINE void read_sideways(Vector8 sideways[8][SEGMENT_BYTES], const TwinTable *table,
                                 size_t first_twin, int first, int words) {
  const size_t row_bytes = (size_t)words * sizeof *table->rows;
  const uint8_t *rows = (const uint8_t *)twin_table_row(table, first_twin) + first;
  for (int eight = 0; eight < SEGMENT_BYTES; eight++, rows += 8 * row_bytes) {
    Vector64 vectors[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
      const uint8_t *from[VECTOR_SEGMENTS];
#pragma GCC unroll 4
      for (size_t segment = 0; segment < VECTOR_SEGMENTS; segment++)
        from[segment] = rows + (128 * segment + i) * row_bytes;
      vectors[i] = (Vector64)vector8_from_segments(from);
    }
    transpose_bits(vectors);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
      sideways[i][eight] = (Vector8)vectors[i];
  }
}

/* Fills the vector of every column that starts at this word. Its rows must all exist. */
static void index_vector(const TwinTable *table, size_t position) {
  const size_t stride = table->stride;
  const int end = (table->rank_count + 7) / 8;
  for (int octet = table->first_column / 8; octet < end; octet += SEGMENT_BYTES) {
    const int first = first_octet_to_read(octet, table->words);
    Vector8 sideways[8][SEGMENT_BYTES];
    if (table->words == CACHE_LINE_WORDS) /* a constant puts the offsets in the instructions */
      read_sideways(sideways, table, 64 * position, first, CACHE_LINE_WORDS);
    else
      read_sideways(sideways, table, 64 * position, first, table->words);
#pragma GCC unroll 1
    for (int bit = 0; bit < 8; bit++) {
      Vector8 columns[SEGMENT_BYTES];
#pragma GCC unroll 16
      for (int i = 0; i < SEGMENT_BYTES; i++)
        columns[i] = sideways[bit][i];
      transpose_bytes(columns);
      uint64_t *to = twin_table_column(table, 8 * first + bit) + position;
#pragma GCC unroll 16
      for (int i = 0; i < SEGMENT_BYTES; i++, to += 8 * stride) {
        if (first + i == end)
          break;
        VECTOR_AT(to) = (Vector64)columns[i];
      }
    }
  }
}

static void index_twin(const TwinTable *table, size_t twin) {
  const uint64_t *row = twin_table_row(table, twin);
  uint32_t ranks[MAX_CELLS + LIST_SLACK];
  uint32_t *end = ranks;
  const int first = table->first_column;
  uint64_t wanted = ~0ULL << first % 64;
  for (int word = first / 64; word * 64 < table->rank_count; word++, wanted = ~0ULL)
    end = list_bits(end, row[word] & wanted, (uint32_t)word * 64);
  const size_t stride = table->stride;
  uint64_t *words = table->columns + twin / 64;
  for (const uint32_t *rank = ranks; rank < end; rank++)
    words[*rank * stride] |= 1ULL << twin % 64;
}

/* Indexes some more twins, in the way that is cheapest for so many, and returns up to where. */
static size_t index_some(const TwinTable *table) {
  enum { FEW = 3, MANY = SIMD_BITS / 3 };
  const size_t next = table->indexed, count = table->count;
  if (next % STRETCH_BITS == 0 && count - next < STRETCH_BITS)
    for (int rank = table->first_column; rank < table->rank_count; rank++)
      memset(twin_table_column(table, rank) + next / 64, 0, STRETCH_WORDS * sizeof(uint64_t));
  if (count - next <= FEW) {
    index_twin(table, next);
    return next + 1;
  }
  if (count - next < MANY) {
    index_word(table, next / 64);
    return next / 64 * 64 + 64;
  }
  const size_t start = next / SIMD_BITS * SIMD_BITS, end = start + SIMD_BITS;
  assert(end <= table->capacity);
  if (count < end)
    memset(twin_table_row(table, count), 0,
           (end - count) * (size_t)table->words * sizeof(uint64_t));
  index_vector(table, start / 64);
  return end;
}

void SIMD_NAME(twin_table_index)(TwinTable *table) {
  while (table->indexed < table->count) {
    const size_t end = index_some(table);
    table->indexed = end < table->count ? end : table->count;
  }
}

VECTOR_INLINE void copy_rows(uint64_t *to, const TwinTable *parent, const uint32_t *twins,
                             size_t count, int words) {
  enum { AHEAD = 24 };
  const uint64_t *rows = parent->rows;
  for (size_t i = 0; i < AHEAD && i < count; i++)
    __builtin_prefetch(rows + (size_t)twins[i] * (size_t)words);
  for (size_t i = 0; i < count; i++, to += words) {
    const uint64_t *from = rows + (size_t)twins[i] * (size_t)words;
    if (i + AHEAD < count)
      __builtin_prefetch(rows + (size_t)twins[i + AHEAD] * (size_t)words);
    for (int word = 0; word < words; word += VECTOR64_LANES)
      VECTOR_AT(to + word) = VECTOR_AT(from + word);
  }
}

/* A step that visits all of this many positions, going round, and spreads them evenly. */
static size_t scattering_step(size_t positions) {
  for (size_t step = (size_t)((double)positions * 0.618);; step++) {
    size_t divisor = positions;
    for (size_t other = step; other;) {
      const size_t rest = divisor % other;
      divisor = other;
      other = rest;
    }
    if (divisor == 1)
      return step;
  }
}

/* Twins that were found one after another are much alike, and a sample of them would cover few
 * pairs. So they are taken in a scattered order. */
bool SIMD_NAME(twin_table_inherit)(TwinTable *table, TwinTable *parent, int rank, size_t most) {
  if (most > table->limit / 2)
    most = table->limit / 2;
  if (rank != NO_RANK)
    SIMD_NAME(twin_table_index)(parent);
  const size_t end = (parent->count + 63) / 64;
  size_t start = end, available = 0;
  while (start && available < most)
    available += (size_t)__builtin_popcountll(twin_table_holders(parent, rank, --start));
  const size_t count = available < most ? available : most;
  if (!twin_table_reserve(table, count))
    return false;

  /* The rows lie far apart. Listing a batch first lets the processor fetch many at once, where a
   * mispredicted end of each word's bits would hold it up. */
  enum { BATCH = 512 };
  uint32_t twins[BATCH + 64 + LIST_SLACK];
  const size_t step = count ? scattering_step(end - start) : 0;
  for (size_t position = start; table->count < count;) {
    const size_t missing = count - table->count;
    uint32_t *last = twins;
    while ((size_t)(last - twins) < (missing < BATCH ? missing : BATCH)) {
      last = list_bits(last, twin_table_holders(parent, rank, position), (uint32_t)position * 64);
      position += position + step < end ? step : step - (end - start);
    }
    const size_t listed = (size_t)(last - twins) < missing ? (size_t)(last - twins) : missing;
    uint64_t *to = twin_table_row(table, table->count);
    if (table->words == CACHE_LINE_WORDS) /* a constant lets the loop over the words vanish */
      copy_rows(to, parent, twins, listed, CACHE_LINE_WORDS);
    else
      copy_rows(to, parent, twins, listed, table->words);
    table->count += listed;
  }
  return true;
}
