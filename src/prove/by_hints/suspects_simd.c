#include "prove/by_hints/suspects.h"

#include "support/vector.h"

/* Appends the tile's pairs, given the suspect for its bit 0 and what a row adds to that. To spare a
 * mispredicted jump it writes in fixed runs, past the end that it returns. */
VECTOR_INLINE Suspect *list_tile(Suspect *list, uint64_t tile, Suspect corner, Suspect row_step) {
  Suspect *end = list + __builtin_popcountll(tile);
#if SIMD_BITS == 512
  /* Byte i is i. Compressing by the tile leaves the positions of its bits. */
  const Vector64 positions =
      (Vector64){0, 1, 2, 3, 4, 5, 6, 7} * 0x0808080808080808 + 0x0706050403020100;
  const __m512i rows = (__m512i)((Vector64){0, 1, 2, 3, 4, 5, 6, 7} * row_step);
  __m512i packed = _mm512_maskz_compress_epi8(tile, (__m512i)positions);
  for (;;) {
    const Vector64 bits = (Vector64)_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed));
    vector64_store(list, (Vector64)_mm512_permutexvar_epi64((__m512i)(bits >> 3), rows) +
                             ((bits & 7) | corner));
    list += VECTOR64_LANES;
    if (list >= end)
      break;
    packed = _mm512_alignr_epi64(packed, packed, 1);
  }
#else
  /* The top bit keeps the count of zeros defined once the bits have run out. */
  do {
    for (int i = 0; i < 3; i++, tile &= tile - 1) {
      const unsigned bit = (unsigned)__builtin_ctzll(tile | 1ULL << 63);
      *list++ = corner + (bit >> 3) * row_step + (bit & 7);
    }
  } while (list < end);
#endif
  return end;
}

size_t SIMD_NAME(suspects_add)(Suspects *suspects, const Tiles *tiles, int via, size_t count) {
  const Suspect row_step = suspect_of(via == NO_RANK, 1, 0);
  const Suspect prefix = via == NO_RANK ? 0 : suspect_of(via, 0, 0);
  const RankPair *corners = tiles->corners;
  const uint64_t *uncovered = tiles->uncovered;
  Suspect *end = suspects->items + suspects->count;
  while (count && end < suspects->items + FULL_SUSPECTS) {
    const size_t start = count > 64 ? count - 64 : 0;
    uint64_t occupied = 0;
#pragma GCC unroll 16
    for (int i = 0; i < 64; i += VECTOR64_LANES)
      occupied |= (uint64_t)vector64_nonzero(vector64_load(uncovered + start + i)) << i;
    for (occupied &= ~0ULL >> (64 - (count - start)); occupied;) {
      const int last = 63 - __builtin_clzll(occupied);
      const size_t tile = start + (size_t)last;
      end = list_tile(end, uncovered[tile], prefix + corners[tile].a * row_step + corners[tile].b,
                      row_step);
      occupied ^= 1ULL << last;
    }
    count = start;
  }
  suspects->count = (size_t)(end - suspects->items);
  return count;
}

/* One stretch of all the columns fits in the first cache, so each is finished before the next. They
 * are taken backwards, since the samples came from the first, but the one that is part empty waits
 * until the list is short. */
void SIMD_NAME(suspects_look_up)(Suspects *suspects, const TwinTable *table) {
  const size_t stride = table->stride;
  Suspect *const items = suspects->items;
  size_t count = suspects->count;
  const size_t stretches = (table->indexed + STRETCH_BITS - 1) / STRETCH_BITS;
  for (size_t done = 0; count && done < stretches; done++) {
    const size_t stretch = (2 * stretches - 2 - done) % stretches;
    const uint64_t *columns = table->columns + stretch * STRETCH_WORDS;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
      const Suspect suspect = items[i];
      const uint64_t *via = columns + (size_t)suspect_via(suspect) * stride;
      const uint64_t *a = columns + (size_t)suspect_a(suspect) * stride;
      const uint64_t *b = columns + (size_t)suspect_b(suspect) * stride;
      Vector64 shared = {0};
#pragma GCC unroll 8
      for (int word = 0; word < STRETCH_WORDS; word += VECTOR64_LANES)
        shared |= VECTOR_AT(via + word) & VECTOR_AT(a + word) & VECTOR_AT(b + word);
      items[kept] = suspect;
      kept += !vector64_any(shared);
    }
    count = kept;
  }
  suspects->count = count;
}
