#include "catalog/built_in.h"

static const char PUZZLES[][PACKED_BYTES] = {
#include "catalog/built_in.inc"
};
_Static_assert(BUILT_IN_FORMAT == PACKED_FORMAT, "built_in.inc is in another format");

PackedList built_in_puzzles(void) {
  return (PackedList){(const char *)PUZZLES, sizeof PUZZLES / sizeof *PUZZLES};
}
