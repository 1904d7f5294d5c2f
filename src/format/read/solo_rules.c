#include "format/read/solo_rules.h"

#include <string.h>

#include "support/error.h"

int solo_read_number(Glyphs text, int *at) {
  int value = 0;
  for (; glyph_is_digit(glyphs_at(text, *at)); ++*at)
    value = value > 999 ? value : 10 * value + (int)text.items[*at] - '0';
  return value;
}

/* 0 for an underscore, 1 to 26 for a letter, and else -1. */
static int run_of(Glyph glyph) {
  return glyph == '_' ? 0 : glyph_is_letter(glyph) ? (int)glyph_lower(glyph) - 'a' + 1 : -1;
}

int solo_read_numbers(Glyphs text, int *at, int cell_count, int *numbers, int *places) {
  for (int count = 0;;) {
    const int place = *at, number = solo_read_number(text, at);
    int run = number ? 1 : *at == place ? run_of(glyphs_at(text, place)) : -1;
    *at = number ? *at : place + (run >= 0);
    if (run < 0)
      return count;
    for (; run; run--, count++)
      if (count < cell_count) {
        numbers[count] = number;
        places[count] = place;
      }
  }
}

/* The edges come across each row, and then down each column. */
static void join_across(int *labels, int side, int edge) {
  const bool down = edge >= side * (side - 1);
  const int line = edge / (side - 1) % side, along = edge % (side - 1);
  const int cell = down ? along * side + line : line * side + along;
  const int from = labels[cell + (down ? side : 1)], to = labels[cell];
  for (int other = 0; other < side * side; other++)
    labels[other] = labels[other] == from ? to : labels[other];
}

/* Each character counts the open edges before a wall, and a last wall ends them. Solo writes z for
 * 25 open edges with no wall after them. */
static bool read_walls(Glyphs text, int *at, int side, int *labels) {
  const int edge_count = 2 * side * (side - 1);
  for (int cell = 0; cell < side * side; cell++)
    labels[cell] = cell;
  if (glyphs_at(text, (*at)++) != ',')
    return false;
  int edge = 0;
  for (int run; (run = run_of(glyphs_at(text, *at))) >= 0 && edge <= edge_count; ++*at) {
    for (int open = run < 26 ? run : 25; open; open--, edge++)
      if (edge < edge_count)
        join_across(labels, side, edge);
    edge += run < 26;
  }
  return edge == edge_count + 1;
}

static minclue_status add_cages(RuleBook *book, const int *labels, const int *sums,
                                minclue_error *error) {
  const int side = book->side, cell_count = side * side;
  bool caged[MAX_CELLS] = {false};
  minclue_status status = MINCLUE_OK;
  for (int first = 0; first < cell_count && !status; first++) {
    if (caged[first])
      continue;
    uint16_t cells[MAX_CELLS];
    Rule rule = {rule_kind_named("killercage", strlen("killercage")), cells, .count = 0};
    for (int cell = first; cell < cell_count; cell++) {
      if (labels[cell] != labels[first])
        continue;
      caged[cells[rule.count++] = (uint16_t)cell] = true;
      if (sums[cell] && rule.value_count)
        return FAIL(error, MINCLUE_BAD_INPUT, "the cage at (%d,%d) has two sums", first % side + 1,
                    first / side + 1);
      if (sums[cell])
        rule.values[rule.value_count++] = sums[cell];
    }
    status = book_add(book, &rule, error);
  }
  return status;
}

minclue_status solo_read_rules(Glyphs text, int at, bool jigsaw, bool killer, RuleBook *book,
                               minclue_error *error) {
  const int side = book->side, cell_count = side * side;
  int labels[MAX_CELLS] = {0}, sums[MAX_CELLS] = {0}, places[MAX_CELLS];
  if (jigsaw && !read_walls(text, &at, side, labels))
    return FAIL(error, MINCLUE_BAD_INPUT, "this Solo ID's regions are missing or damaged");
  const minclue_status status = jigsaw ? book_set_regions(book, labels, error) : MINCLUE_OK;
  if (status)
    return status;
  if (killer && (!read_walls(text, &at, side, labels) || glyphs_at(text, at++) != ',' ||
                 solo_read_numbers(text, &at, cell_count, sums, places) != cell_count))
    return FAIL(error, MINCLUE_BAD_INPUT, "this Solo ID's cages are missing or damaged");
  if (at < text.count && !glyph_in(text.items[at], " \t"))
    return FAIL(error, MINCLUE_BAD_INPUT, "this Solo ID goes on after its last part");
  return killer ? add_cages(book, labels, sums, error) : MINCLUE_OK;
}
