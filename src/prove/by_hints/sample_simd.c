#include "prove/by_hints/sample.h"

#include "prove/by_hints/bit_list.h"
#include "prove/by_hints/product.h"
#include "prove/by_hints/transpose.h"

/* A sample has none, one, two or three steps of stripes. */
enum { STEP = MOST_STRIPES / 3, STEP_TWINS = STEP * VECTOR8_LANES };

/* The scratch has the factors by place, and then the stripes by octet. */
_Static_assert(sizeof(Factors) + MOST_STRIPES * sizeof(Vector8) <= SAMPLE_BYTES_AN_OCTET,
               "the scratch is too small");

/* Lists the first twins of the table that hold `via`, and may overshoot. */
VECTOR_INLINE int choose_twins(const TwinTable *table, int via, int wanted, uint32_t *twins) {
  uint32_t *end = twins;
  for (uint32_t first = 0; first < table->indexed && end - twins < wanted; first += 64)
    end = list_bits(end, twin_table_holders(table, via, first / 64), first);
  return (int)(end - twins);
}

/* Sets the factors of the first `places`, from the rows that start at these words of the table. */
VECTOR_INLINE void lay_out(Factors *factors, const Tiles *tiles, int places, const TwinTable *table,
                           const uint32_t *starts, int stripe_count) {
  Vector8 *stripes = (Vector8 *)(factors + sample_octets(table->rank_count));
  for (int place = places - 1; place >= 0;) {
    const int first = first_octet_to_read(tiles->octet_at[place], table->words);
#pragma GCC unroll 1
    for (int stripe = 0; stripe < stripe_count; stripe++) {
      Vector8 read[SEGMENT_BYTES];
      read_stripes(read, table->rows, starts + stripe * VECTOR8_LANES, first);
#pragma GCC unroll 16
      for (int i = 0; i < SEGMENT_BYTES; i++)
        stripes[(first + i) * MOST_STRIPES + stripe] = read[i];
    }
    while (place >= 0 && tiles->octet_at[place] < first + SEGMENT_BYTES)
      place--;
  }
  for (int place = 0; place < places; place += 2) {
    const Vector8 *even = stripes + tiles->octet_at[place] * MOST_STRIPES;
    const Vector8 *odd = stripes + tiles->octet_at[place + (place + 1 < places)] * MOST_STRIPES;
    for (int stripe = 0; stripe < stripe_count; stripe++)
      make_factors(factors + place, stripe, (Vector8[]){even[stripe], odd[stripe]});
  }
}

/* A tile with the whole row of each of these bits. Adding 127 to a byte with one bit or none sets
 * its top bit or leaves it clear. */
VECTOR_INLINE uint64_t whole_rows(unsigned bits) {
  return (((bits * EVERY_BYTE & DIAGONAL) + 127 * EVERY_BYTE) >> 7 & EVERY_BYTE) * 0xFF;
}

/* A row of tiles is written in whole vectors, and the next row overwrites what is too much. */
VECTOR_INLINE void strike_tiles(Tiles *tiles, const PairRange *range, const Factors *factors,
                                int places, int stripe_count) {
  uint64_t columns[MAX_OCTETS + VECTOR64_LANES];
  for (int place = 0; place < places; place++)
    columns[place] = octet_bits(range->seconds, tiles->octet_at[place]) * EVERY_BYTE;
  vector64_store(columns + places, (Vector64){0});
  for (int first = 0; first < places; first++) {
    const uint64_t rows = whole_rows(octet_bits(range->firsts, tiles->octet_at[first]));
    const uint64_t *open = tiles->open + tiles_before(first);
    uint64_t *uncovered = tiles->uncovered + tiles_before(first);
    for (int start = 0; start <= first; start += VECTOR64_LANES) {
      Vector64 pairs = vector64_load(open + start) & rows & vector64_load(columns + start);
      if (rows && stripe_count)
        pairs &= ~held_tiles(factors + first, factors + start, first + 1 - start, stripe_count);
      vector64_store(uncovered + start, pairs);
    }
  }
}

/* Laying a twin out pays better the more tiles it serves, and early ranks are rare and need more
 * twins. At these bounds a step costs about as much as the look-ups that it saves. */
static int steps_worth_taking(int places) {
  return (places >= 2) + (places >= 14) + (places >= 30);
}

size_t SIMD_NAME(sample_strike)(Tiles *tiles, const PairRange *range, const TwinTable *table,
                                void *scratch) {
  const int places = tiles_places_for(tiles, range->firsts, table->words);
  uint32_t twins[3 * STEP_TWINS + 64 + LIST_SLACK];
  int steps = steps_worth_taking(places);
  const int found = choose_twins(table, range->via, steps * STEP_TWINS, twins);
  while (steps && found <= (steps - 1) * STEP_TWINS)
    steps--;
  const int count = steps * STEP_TWINS;
  for (int i = found; i < count; i++)
    twins[i] = (uint32_t)twin_table_blank(table);
  for (int i = 0; i < count; i++)
    twins[i] *= (uint32_t)table->words;
  if (steps)
    lay_out(scratch, tiles, places, table, twins, steps * STEP);
  /* Constant counts let the loops over the stripes vanish. */
  if (steps == 3)
    strike_tiles(tiles, range, scratch, places, 3 * STEP);
  else if (steps == 2)
    strike_tiles(tiles, range, scratch, places, 2 * STEP);
  else if (steps == 1)
    strike_tiles(tiles, range, scratch, places, STEP);
  else
    strike_tiles(tiles, range, scratch, places, 0);
  return tiles_before(places);
}
