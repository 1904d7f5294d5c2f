#include "prove/by_solutions/refute/archive.h"

#include "rules/grid.h"
#include "support/vector.h"

VECTOR_INLINE Vector64 *vectors_of(uint64_t *column) { return (Vector64 *)column; }

VECTOR_INLINE void find_fitting(Archive *archive, const uint8_t *digits, int vector_count) {
  Vector64 *fitting = vectors_of(archive->fitting);
  for (int i = 0; i < vector_count; i++) {
    Vector64 fits = vectors_of(archive->filled)[i];
    for (int place = 0; place < archive->place_count; place++)
      fits &= vectors_of(archive_column(archive, place, digits[place]))[i] |
              ~vectors_of(archive_column(archive, place, 0))[i];
    fitting[i] = fits;
  }
  archive->knows_fitting = true;
}

const uint64_t *SIMD_NAME(archive_find)(Archive *archive, const uint8_t *digits,
                                        const uint64_t *clues) {
  const int vector_count = (archive->count + SIMD_BITS - 1) / SIMD_BITS;
  if (!vector_count)
    return NULL;
  if (!archive->knows_fitting)
    find_fitting(archive, digits, vector_count);
  uint16_t places[MAX_CELLS];
  const int count = bitset_list_shared(clues, clues, archive->words, places);
  for (int i = 0; i < vector_count; i++) {
    Vector64 missed = vectors_of(archive->fitting)[i];
    for (int clue = 0; clue < count; clue++)
      missed &= ~vectors_of(archive_column(archive, places[clue], 0))[i];
    const unsigned lanes = vector64_nonzero(missed);
    if (lanes) {
      const int lane = __builtin_ctz(lanes);
      const int index = i * SIMD_BITS + lane * 64 + __builtin_ctzll(missed[lane]);
      return archive->sets + (size_t)index * (size_t)archive->words;
    }
  }
  return NULL;
}
