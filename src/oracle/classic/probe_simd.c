/* Depth-first search for two solutions. The second comes from undoing the last guess that can be
 * undone, so the two differ in few cells. */
#include "oracle/classic/probe.h"

#include <assert.h>
#include <string.h>

#include "oracle/classic/band_vector.h"

typedef struct {
  unsigned word, bit; /* the word is 4 * (digit - 1) + band */
} BandGuess;

bool SIMD_NAME(bands_assume)(Bands *to, const Bands *from, const Literal *literals, int count) {
  BandVectors vectors = vectors_load(from);
  for (int i = 0; i < count; i++)
    vectors_place(&vectors, literals[i]);
  const bool alive = vectors_propagate(&vectors);
  vectors_store(to, &vectors);
  return alive;
}

void SIMD_NAME(bands_candidates)(const Bands *bands, uint32_t *digits) {
#if SIMD_BITS == 512
  /* A word serves as a mask with a lane for each cell. The 27 are stored as 16 and 11. */
  for (int band = 0; band < 3; band++) {
    __m512i cells = _mm512_setzero_si512();
    for (int digit = 0; digit < 9; digit++)
      cells = _mm512_mask_add_epi16(cells, bands->words[digit][band], cells,
                                    _mm512_set1_epi16((short)(1 << digit)));
    _mm512_storeu_si512(digits + 27 * band, _mm512_cvtepu16_epi32(_mm512_castsi512_si256(cells)));
    _mm512_mask_storeu_epi32(digits + 27 * band + 16, 0x7FF,
                             _mm512_cvtepu16_epi32(_mm512_extracti64x4_epi64(cells, 1)));
  }
#else
  for (int band = 0; band < 3; band++) {
    uint32_t cells[32] = {0};
    for (int digit = 8; digit >= 0; digit--)
      for (unsigned bit = 0; bit < 32; bit++)
        cells[bit] = 2 * cells[bit] + (bands->words[digit][band] >> bit & 1);
    memcpy(digits + 27 * band, cells, 27 * sizeof *cells);
  }
#endif
}

VECTOR_INLINE void write_grid(const BandVectors *vectors, uint8_t *grid) {
  Bands bands;
  vectors_store(&bands, vectors);
  for (int band = 0; band < 3; band++) {
#if SIMD_BITS == 512
    __m256i cells = _mm256_setzero_si256();
    for (int digit = 0; digit < 9; digit++)
      cells = _mm256_mask_mov_epi8(cells, bands.words[digit][band],
                                   _mm256_set1_epi8((char)(digit + 1)));
    _mm256_mask_storeu_epi8(grid + 27 * band, BAND_FULL, cells);
#else
    /* A solved word has three bits: the lowest, the lowest of the rest, and the highest. */
    for (int digit = 0; digit < 9; digit++) {
      const uint32_t word = bands.words[digit][band];
      grid[27 * band + __builtin_ctz(word)] = (uint8_t)(digit + 1);
      grid[27 * band + __builtin_ctz(word & (word - 1))] = (uint8_t)(digit + 1);
      grid[27 * band + 31 - __builtin_clz(word)] = (uint8_t)(digit + 1);
    }
#endif
  }
}

/* Some candidate that lies both in `among` and in `cells`, in the first word after the last guess's
 * by a stride. Always taking the first word would favour low digits, and solutions that resemble
 * each other rule out fewer hint sets. */
VECTOR_INLINE bool find_guess(const BandVectors *vectors, const Bands *among, Vector32 cells,
                              BandGuess *guess) {
  enum { WORDS = 35, STRIDE = 13 }; /* coprime, so that strides reach every word */
  BandVectors choices = vectors_load(among);
  uint64_t words = 0;
  EACH_VECTOR(i) {
    choices.at[i] &= vectors->at[i] & cells;
    words |= (uint64_t)vector32_nonzero(choices.at[i]) << (i * VECTOR32_LANES);
  }
  if (!words)
    return false;
  Bands stored;
  vectors_store(&stored, &choices);
  const uint64_t later = words & ~0ULL << (guess->word + STRIDE) % WORDS;
  guess->word = (unsigned)__builtin_ctzll(later ? later : words);
  guess->bit = (unsigned)__builtin_ctz(stored.words[guess->word / 4][guess->word % 4]);
  return true;
}

/* The wanted literals go first while guesses rarely fail; after that, the narrowest cells do. */
VECTOR_INLINE BandGuess choose_guess(const BandVectors *vectors, CandidateCounts counts,
                                     const Bands *wanted, const Bands *usable, bool bold,
                                     BandGuess guess) {
  const Vector32 pairs = counts.two & ~counts.three;
  if (find_guess(vectors, wanted, pairs, &guess) ||
      (bold && find_guess(vectors, wanted, counts.two, &guess)) ||
      find_guess(vectors, usable, pairs, &guess))
    return guess;
  find_guess(vectors, usable, counts.two, &guess);
  return guess;
}

/* The cells whose guesses failed last, the latest first, each as 32 * band + bit. Guessing there
 * again finds out at once whether backing up has helped, where the search would otherwise refute
 * the same corner under every setting of the cells between (conflict ordering; Gay and others,
 * 2015). */
typedef struct {
  uint8_t cells[4];
  int count;
} FailedCells;

VECTOR_INLINE void note_failure(FailedCells *failed, BandGuess guess) {
  const uint8_t cell = (uint8_t)(guess.word % 4 * 32 + guess.bit);
  int age = 0;
  while (age < failed->count && failed->cells[age] != cell)
    age++;
  if (age == (int)sizeof failed->cells)
    age--;
  else if (age == failed->count)
    failed->count++;
  for (; age; age--)
    failed->cells[age] = failed->cells[age - 1];
  failed->cells[0] = cell;
}

VECTOR_INLINE bool find_guess_that_failed(const BandVectors *vectors, CandidateCounts counts,
                                          const FailedCells *failed, const Bands *usable,
                                          BandGuess *guess) {
  for (int i = 0; i < failed->count; i++) {
    const Vector32 cell =
        (Vector32)(word_numbers(0) % 4 == failed->cells[i] / 32U) & (1U << (failed->cells[i] % 32));
    if (vector32_any(cell & counts.two))
      return find_guess(vectors, usable, cell, guess);
  }
  return false;
}

static void read_advice(const Question *question, Bands *wanted, Bands *usable) {
  *wanted = (Bands){0};
  for (int i = 0; i < question->wanted_count; i++) {
    const Literal literal = question->wanted[i];
    if (!question->known || question->known[literal_cell(9, literal)] == literal_digit(9, literal))
      bands_add(wanted, literal);
  }
  if (!question->known)
    return;
  *usable = (Bands){0};
  for (int cell = 0; cell < 81; cell++)
    usable->words[question->known[cell] - 1][cell / 27] |= 1U << (cell % 27);
  /* Keeping to the known solution makes the second differ from it in fewer cells. */
  if (!question->wanted_count)
    *wanted = *usable;
}

Probe SIMD_NAME(bands_probe)(const Bands *bands, const Question *question, int budget,
                             uint8_t *first, uint8_t *second) {
  enum { BOLD_FAILURES = 2 };
  BandVectors vectors = vectors_load(bands);
  for (int i = 0; i < question->extra_count; i++)
    vectors_place(&vectors, question->extra[i]);

  Bands wanted;
  Bands known;
  read_advice(question, &wanted, &known);
  BandVectors untried[81]; /* every guess fills a cell */
  BandGuess guesses[81];
  BandGuess guess = {question->extra_count ? question->extra[0] : 0, 0};
  FailedCells failed = {0};
  int depth = 0;
  int failures = 0;
  bool found = false;
  for (;;) {
    if (vectors_propagate(&vectors)) {
      const CandidateCounts counts = vectors_count(&vectors);
      if (vector32_any(counts.two)) {
        /* Guessing from a known solution never fails, and leads straight to it. */
        const Bands *usable = question->known && !found && !failures ? &known : bands;
        const bool bold = failures <= BOLD_FAILURES;
        if (bold || !find_guess_that_failed(&vectors, counts, &failed, usable, &guess))
          guess = choose_guess(&vectors, counts, &wanted, usable, bold, guess);
        assert(depth < 81);
        guesses[depth] = guess;
        untried[depth] = vectors;
        vectors_clear(&untried[depth++], guess.word, 1U << guess.bit);
        vectors_clear(&vectors, guess.word, band_peers(guess.bit));
        continue;
      }
      write_grid(&vectors, found ? second : first);
      if (found)
        return PROBE_TWO;
      if (question->one_is_enough)
        return PROBE_ONE;
      found = true;
    } else if (++failures > budget) {
      return PROBE_STOPPED;
    } else {
      note_failure(&failed, guess);
    }
    if (!depth)
      return found ? PROBE_ONE : PROBE_NONE;
    vectors = untried[--depth];
    guess = guesses[depth];
  }
}
