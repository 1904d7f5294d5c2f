/* The reader of lists and facts, and the 4x4 checker's steps on whatever it passes on. */
#include <stdlib.h>
#include <string.h>

#include "minclue.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

static bool repeats(minclue_list list) {
  for (size_t i = 0; i < list.count; i++)
    for (size_t j = 0; j < i; j++)
      if (list.items[i] == list.items[j])
        return true;
  return false;
}

static void check_list(const minclue_mini_item *item, minclue_list list) {
  if (minclue_mini_different(list) == repeats(list))
    abort();
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] >= MINCLUE_MINI_HUGE &&
        strlen(item->huge[list.items[i] - MINCLUE_MINI_HUGE]) <= 18)
      abort();
}

static bool visit(void *context, const minclue_mini_item *item, const minclue_error *error) {
  (void)context;
  if (error) {
    if (!error->line || !error->column || !error->message[0])
      abort();
    return true;
  }
  for (size_t i = 0; i < item->list_count; i++)
    check_list(item, item->lists[i]);
  minclue_mini_grid grid;
  minclue_error why;
  if (minclue_mini_item_grid(item, &grid, &why) != MINCLUE_OK)
    return true;
  const minclue_mini_grid transposed = minclue_mini_columns(&grid);
  if (minclue_mini_check(&grid, &why) != minclue_mini_check(&transposed, NULL))
    abort();
  deep_checks++;
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *stream = fmemopen((void *)data, size, "r");
  if (!stream)
    return 0;
  minclue_error error = {0};
  if (minclue_mini_read(stream, visit, NULL, &error) != MINCLUE_OK && !error.message[0])
    abort();
  fclose(stream);
  return 0;
}
