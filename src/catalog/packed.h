/* A 17-clue puzzle as 21 characters, the form of the built-in catalogue and of a saved one. */
#ifndef MINCLUE_CATALOG_PACKED_H
#define MINCLUE_CATALOG_PACKED_H

#include "rules/sparse.h"

/* The byte after the characters is a NUL or a line feed. */
enum { PACKED_FORMAT = 1, PACKED_CHARACTERS = 21, PACKED_BYTES = PACKED_CHARACTERS + 1 };

typedef struct {
  const char *text;
  size_t count;
} PackedList;

static inline const char *packed_at(PackedList list, size_t index) {
  return list.text + index * PACKED_BYTES;
}

/* Whether each ends its line, and unpacks to 17 clues in different cells. None is solved. */
bool packed_lines_are_well_formed(PackedList list);
SparseBoard packed_to_sparse(const char *text);
/* The grid must be a 17-clue puzzle. */
void packed_from_grid(const uint8_t grid[81], char text[PACKED_CHARACTERS]);

#endif
