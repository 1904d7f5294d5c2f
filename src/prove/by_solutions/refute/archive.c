#include "prove/by_solutions/refute/archive.h"

#include <stdlib.h>

#include "support/array.h"

/* More sets than these hold cost more to scan than the probes that they spare. The number is odd,
 * which keeps the columns' heads in different cache sets. */
enum { MOST_CACHE_LINES = 17 };

bool archive_init(Archive *archive, int place_count, int side, size_t memory) {
  const int words = BITSET_WORDS(place_count);
  const size_t column_count = (size_t)place_count * (size_t)(side + 1) + 2;
  const size_t bytes_a_line = (column_count + 64 * (size_t)words) * CACHE_LINE_WORDS * 8;
  const size_t lines = memory / bytes_a_line;
  *archive = (Archive){.place_count = place_count, .side = side, .words = words};
  if (!lines)
    return true;
  archive->stride = (lines < MOST_CACHE_LINES ? (int)lines : MOST_CACHE_LINES) * CACHE_LINE_WORDS;
  const size_t stride = (size_t)archive->stride;
  archive->columns = array_aligned(column_count * stride * 8);
  archive->sets = calloc(64 * stride * (size_t)words, 8);
  if (!archive->columns || !archive->sets)
    return false;
  archive->filled = archive_column(archive, place_count, 0);
  archive->fitting = archive_column(archive, place_count, 1);
  return true;
}

void archive_release(Archive *archive) {
  free(archive->columns);
  free(archive->sets);
}

void archive_add(Archive *archive, const uint64_t *places, const uint8_t *digits) {
  if (!archive->stride)
    return;
  const int index = archive->next;
  if (index < archive->count && index % 64 == 0)
    for (uint64_t *column = archive->columns; column <= archive->fitting; column += archive->stride)
      column[index / 64] = 0;
  archive->next = (index + 1) % (64 * archive->stride);
  archive->count += index == archive->count;
  bitset_copy(archive->sets + (size_t)index * (size_t)archive->words, places, archive->words);
  bitset_add(archive->filled, index);
  EACH_BIT (place, places, archive->words) {
    bitset_add(archive_column(archive, place, 0), index);
    bitset_add(archive_column(archive, place, digits[place]), index);
  }
}
