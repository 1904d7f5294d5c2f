/* A transform takes givens to clues exactly when each pair of givens shares a row, a
 * band, a column, a stack or a digit just as its pair of clues does, directly or with rows and
 * columns exchanged. So this is a subgraph search. One vector holds, for each given, the clues
 * that are still open to it, and the given with the fewest goes next. */
#include "catalog/fit/match.h"

#include <string.h>

#include "rules/census.h"
#include "support/vector.h"

enum { NODES_BETWEEN_POLLS = 1 << 14 };

enum { CHOICE_VECTORS = MATCH_MAX_GIVENS / VECTOR32_LANES };

/* By given, a bit for each clue. */
typedef union {
  Vector32 vectors[CHOICE_VECTORS];
  uint32_t of[MATCH_MAX_GIVENS];
} Choices;

typedef struct {
  const GivenPairs *pairs;
  uint32_t mates[CLASSIC_MIN_CLUES]
                [COORDINATE_COUNT]; /* the clues that share a coordinate with this one */
  Match match;
  unsigned nodes;
  MatchVisitor *visit;
  void *context;
} Matcher;

/* What is left once this given takes this clue. Exclusive or with all ones turns the clue's mates
 * into all the others, for the givens that differ from this one. No two givens have both row and
 * column in common, so none of the others can take the same clue. */
static inline Choices narrow(const Matcher *matcher, const Choices *choices, int given, int clue) {
  Choices fewer;
  for (int i = 0; i < CHOICE_VECTORS; i++) {
    fewer.vectors[i] = choices->vectors[i];
    for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
      fewer.vectors[i] &= ((const Vector32 *)matcher->pairs->differs[given][coordinate])[i] ^
                          matcher->mates[clue][coordinate];
  }
  return fewer;
}

/* A bit for each given that has a choice. */
static inline unsigned alive(const Choices *choices) {
#if SIMD_BITS > 128
  unsigned givens = 0;
  for (int i = 0; i < CHOICE_VECTORS; i++)
    givens |= vector32_positive(choices->vectors[i]) << VECTOR32_LANES * i;
  return givens;
#else
  /* Gathering lanes is slow here, so it is done once for all the vectors. */
  Vector32 bits = {0};
  for (int i = 0; i < CHOICE_VECTORS; i++)
    bits |= (Vector32)(choices->vectors[i] != 0) & (Vector32){1, 2, 4, 8} << VECTOR32_LANES * i;
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

/* Without the instruction, the builtin would call a library function. Neighbouring counts are
 * added into ever wider fields instead, and the product sums the four bytes in the top one. */
static inline int count_bits(unsigned bits) {
#if SIMD_BITS >= 256
  return __builtin_popcount(bits);
#else
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
#endif
}

/* The open given with the fewest choices. Its number rides in the low bits of the least key. */
static inline int narrowest(const Choices *choices, unsigned open) {
#if SIMD_BITS == 512
  const Vector32 numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const Vector32 keys = (Vector32)_mm512_popcnt_epi32((__m512i)choices->vectors[0]) << 4 | numbers;
  /* The keys shrink to bytes, with 255 for a closed given or one with nearly every choice. Taking
   * the less of each two leaves eight words, whose least one instruction finds. */
  const __m128i bytes =
      _mm512_mask_cvtusepi32_epi8(_mm_set1_epi8(-1), (__mmask16)open, (__m512i)keys);
  const int least =
      _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu8(bytes, _mm_srli_epi16(bytes, 8))));
  return (least & 255) == 255 ? __builtin_ctz(open) : least & 15;
#else
  int least = INT32_MAX;
  for (; open; open &= open - 1) {
    const int key = count_bits(choices->of[__builtin_ctz(open)]) << 4 | __builtin_ctz(open);
    least = key < least ? key : least;
  }
  return least & 15;
#endif
}

/* Each of the `open` givens has a choice, and `needed` of them must still get a clue. */
static bool extend(Matcher *matcher, const Choices *choices, unsigned open, int needed,
                   unsigned left_off) {
  if (++matcher->nodes % NODES_BETWEEN_POLLS == 0 && !matcher->visit(matcher->context, NULL))
    return false;
  for (int spare = count_bits(open) - needed; open && spare >= 0; spare--) {
    const int given = narrowest(choices, open);
    open &= ~(1U << given);
    /* Most choices fail at once, so they are sifted first, without a branch: a negated
     * truth is all ones or none, and so keeps or drops the lowest clue. */
    unsigned hopeful = 0;
    for (unsigned clues = choices->of[given]; clues; clues &= clues - 1) {
      const Choices fewer = narrow(matcher, choices, given, __builtin_ctz(clues));
      hopeful |= clues & -clues & -(unsigned)(count_bits(alive(&fewer) & open) >= needed - 1);
    }
    for (; hopeful; hopeful &= hopeful - 1) {
      const Choices fewer = narrow(matcher, choices, given, __builtin_ctz(hopeful));
      const unsigned rest = alive(&fewer);
      matcher->match.clue_of[given] = (uint8_t)__builtin_ctz(hopeful);
      if (!extend(matcher, &fewer, open & rest, needed - 1, left_off | (open & ~rest)))
        return false;
    }
    left_off |= 1U << given;
  }
  if (needed > 0)
    return true;
  matcher->match.left_off = left_off;
  return matcher->visit(matcher->context, &matcher->match);
}

static void find_mates(Matcher *matcher, const SparseBoard *puzzle) {
  int coordinates[CLASSIC_MIN_CLUES][COORDINATE_COUNT];
  uint32_t holders[COORDINATE_COUNT][9] = {{0}};
  for (int clue = 0; clue < CLASSIC_MIN_CLUES; clue++) {
    clue_coordinates(puzzle->items[clue], coordinates[clue]);
    for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
      holders[coordinate][coordinates[clue][coordinate]] |= 1U << clue;
  }
  for (int clue = 0; clue < CLASSIC_MIN_CLUES; clue++)
    for (int coordinate = 0; coordinate < COORDINATE_COUNT; coordinate++)
      matcher->mates[clue][coordinate] = holders[coordinate][coordinates[clue][coordinate]];
}

static void transpose_mates(Matcher *matcher) {
  for (int clue = 0; clue < CLASSIC_MIN_CLUES; clue++) {
    uint32_t *mates = matcher->mates[clue];
    const uint32_t exchanged[] = {mates[COLUMN], mates[STACK], mates[ROW], mates[BAND]};
    memcpy(mates, exchanged, sizeof exchanged);
  }
  matcher->match.transposed = true;
}

bool SIMD_NAME(match_givens)(const GivenPairs *pairs, const SparseBoard *puzzle, int slack,
                             MatchVisitor *visit, void *context) {
  Matcher matcher = {.pairs = pairs, .visit = visit, .context = context};
  find_mates(&matcher, puzzle);
  Choices all;
  for (int given = 0; given < MATCH_MAX_GIVENS; given++)
    all.of[given] = (1U << CLASSIC_MIN_CLUES) - 1;
  const unsigned open = (1U << pairs->count) - 1;
  if (!extend(&matcher, &all, open, pairs->count - slack, 0))
    return false;
  transpose_mates(&matcher);
  return extend(&matcher, &all, open, pairs->count - slack, 0);
}
