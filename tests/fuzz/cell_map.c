/* Any text as a map of cells: it is refused with a cause, or fits some board. */
#include <stdlib.h>

#include "minclue.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  minclue_cell_map map;
  minclue_error error = {0};
  const minclue_status status = minclue_cell_map_parse((const char *)data, size, &map, &error);
  if (status) {
    if (status != MINCLUE_BAD_INPUT || !error.message[0])
      abort();
    return 0;
  }
  size_t side = 4;
  while (side * side < map.count)
    side++;
  if (side * side != map.count || side > MINCLUE_MAX_SIDE)
    abort();
  for (size_t cell = 0; cell < map.count; cell++)
    if (map.characters[cell] <= ' ')
      abort();
  deep_checks++;
  return 0;
}
