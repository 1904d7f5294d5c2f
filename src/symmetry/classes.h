/* The steps of minclue_classes_add, apart so that a test can make hashes collide. */
#ifndef MINCLUE_SYMMETRY_CLASSES_H
#define MINCLUE_SYMMETRY_CLASSES_H

#include "rules/grid.h"

enum { PACKED_FORM_BYTES = 42 }; /* half a byte for each cell, and one for the box */

typedef struct {
  uint8_t packed[PACKED_FORM_BYTES];
  uint32_t hash;
} ClassKey;

/* False for a side past 9 or a digit past the side. */
bool class_key(Box box, const uint8_t *form, ClassKey *key);

minclue_status classes_add(minclue_classes *classes, const ClassKey *key, uint64_t number,
                           uint64_t *first, minclue_error *error);
bool classes_find(const minclue_classes *classes, const ClassKey *key, uint64_t *first);

#endif
