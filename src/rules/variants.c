#include "rules/variants.h"

#include <string.h>

#include "support/error.h"
#include "support/options.h"
#include "text/vocabulary.h"

static const struct {
  const char *name;
  const char *kinds[2]; /* none for windoku */
  const char *words;
} VARIANTS[] = {
    {"x", {"diagonal-", "diagonal+"}, "x diagonal diagonals "},
    {"antiknight", {"antiknight"}, "anti knight antiknight "},
    {"antiking", {"antiking"}, "anti king antiking "},
    {"disjoint", {"disjointgroups"}, "disjoint groups disjointgroups "},
    {"windoku", {NULL}, "windoku hyper hypersudoku "},
    {"nonconsecutive", {"nonconsecutive"}, "nonconsecutive "},
};
enum { VARIANT_COUNT = sizeof VARIANTS / sizeof *VARIANTS };

static bool spells(const char *text, size_t length, const char *name) {
  for (size_t i = 0; i < length; i++) {
    if (text[i] == '-' || text[i] == '_' || text[i] == ' ')
      continue;
    if (!*name || (text[i] | 0x20) != *name++)
      return false;
  }
  return !*name;
}

int variant_named(const char *name, size_t length) {
  for (int i = 0; i < VARIANT_COUNT; i++)
    if (spells(name, length, VARIANTS[i].name))
      return 1 << i;
  return spells(name, length, "classic") ? 0 : -1;
}

bool variants_have_word(unsigned variants, const char *word, size_t length) {
  for (int i = 0; i < VARIANT_COUNT; i++)
    if (variants >> i & 1 && vocabulary_has(VARIANTS[i].words, (Text){word, length}))
      return true;
  return false;
}

/* Square regions of a box's size, with one cell between each two and around them all. */
static minclue_status add_windows(RuleBook *book, minclue_error *error) {
  const int side = book->side;
  int width = 2;
  while (width * width < side)
    width++;
  if (width * width != side)
    return FAIL(error, MINCLUE_BAD_INPUT, "windoku needs a side of 4, 9, 16 or 25, not %d", side);
  uint16_t cells[MAX_SIDE];
  const Rule rule = {rule_kind_named("extraregion", strlen("extraregion")), cells, .count = side};
  minclue_status status = MINCLUE_OK;
  for (int top = 1; top < side; top += width + 1)
    for (int left = 1; left < side && !status; left += width + 1) {
      for (int i = 0; i < side; i++)
        cells[i] = (uint16_t)((top + i / width) * side + left + i % width);
      status = book_has(book, &rule) ? MINCLUE_OK : book_add(book, &rule, error);
    }
  return status;
}

minclue_status variants_add(RuleBook *book, unsigned variants, minclue_error *error) {
  minclue_status status = MINCLUE_OK;
  for (; variants && !status; variants &= variants - 1) {
    const char *const *kinds = VARIANTS[__builtin_ctz(variants)].kinds;
    status = *kinds ? MINCLUE_OK : add_windows(book, error);
    for (int i = 0; i < 2 && kinds[i] && !status; i++)
      status = book_add(book, &(Rule){.kind = rule_kind_named(kinds[i], strlen(kinds[i]))}, error);
  }
  return status;
}

/* ---- As options ---- */

minclue_status minclue_options_add_variants(minclue_options *options, const char *names) {
  unsigned variants = variant_named(names, strlen(names)) ? options->variants : 0;
  for (bool more = true; more; names++) {
    const size_t length = strcspn(names, ",");
    const int variant = variant_named(names, length);
    if (variant < 0)
      return MINCLUE_BAD_ARGUMENT;
    variants |= (unsigned)variant;
    more = *(names += length);
  }
  options->variants = variants;
  return MINCLUE_OK;
}

minclue_status minclue_options_set_regions(minclue_options *options, const minclue_cell_map *map,
                                           minclue_error *error) {
  RuleBook book = {.side = map ? side_for_cells(map->count) : 0};
  if (map && !book.side)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "no board has %zu cells", map->count);
  int labels[MAX_CELLS];
  for (int cell = 0; cell < book.side * book.side; cell++)
    labels[cell] = (int)(map->characters[cell] & INT32_MAX);
  const minclue_status status = map ? book_set_regions(&book, labels, error) : MINCLUE_OK;
  if (status)
    return status;
  options->region_side = book.side;
  memcpy(options->regions, book.regions, sizeof options->regions);
  return MINCLUE_OK;
}
