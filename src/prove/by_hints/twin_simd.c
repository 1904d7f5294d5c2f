#include "prove/by_hints/twin.h"

#include <assert.h>

#include "support/vector.h"

#if SIMD_BITS == 512
enum { SMALL_GRID = 128, RANKS_AT_ONCE = 32 };

/* The grid fits in two vectors, and a shuffle fetches for each rank the digit in its cell. */
static void read_small(const Order *order, const uint8_t *first, const uint8_t *second,
                       uint64_t *twin) {
  Vector8 shared[2];
  for (int half = 0; half < 2; half++) {
    const Vector8 digits = vector8_load(first + half * VECTOR8_LANES);
    shared[half] = digits & (Vector8)(digits == vector8_load(second + half * VECTOR8_LANES));
  }
  for (int rank = 0; rank < order->count; rank += RANKS_AT_ONCE) {
    const __m512i held = _mm512_permutex2var_epi8(
        (__m512i)shared[0], _mm512_loadu_si512(order->cell_of + rank), (__m512i)shared[1]);
    const uint64_t bits = _mm256_cmpeq_epi8_mask(
        _mm512_cvtepi16_epi8(held), _mm256_loadu_si256((const void *)(order->digit_of + rank)));
    twin[rank >> 6] |= bits << (rank & 63);
  }
  twin[order->count >> 6] &= (1ULL << (order->count & 63)) - 1;
}
#endif

void SIMD_NAME(twin_read)(const Problem *problem, const Order *order, const uint8_t *first,
                          const uint8_t *second, uint64_t *twin) {
  for (int word = 0; word < BITSET_PADDED_WORDS(order->count); word += VECTOR64_LANES)
    VECTOR_AT(twin + word) = (Vector64){0};
#if SIMD_BITS == 512
  if (problem->rules->cell_count <= SMALL_GRID) {
    read_small(order, first, second, twin);
    return;
  }
#endif
  const int side = problem->rules->side;
  for (int i = 0, count = problem->allowed_count; i < count; i++) {
    const int cell = problem->cells[i];
    const int rank = order->rank_of[literal_of(side, cell, first[cell])];
    assert(rank != NO_RANK);
    /* Whether the solutions agree in a cell cannot be predicted, so it is shifted in as 0 or 1. */
    twin[rank >> 6] |= (uint64_t)(first[cell] == second[cell]) << (rank & 63);
  }
}
