#include "format/read/header.h"

#include <string.h>

#include "text/csv.h"

enum { FEWEST_NUMBERED = 36 }; /* sixteen numbered columns head a grid */

static size_t count_final_digits(Text text) {
  size_t digits = 0;
  while (digits < text.length && glyph_is_digit((Glyph)text.bytes[text.length - 1 - digits]))
    digits++;
  return digits;
}

uint32_t header_count_cells(const Tree *row, uint32_t first, const Dialect *dialect) {
  const Text head = csv_field(row, first);
  const size_t stem = head.length - count_final_digits(head);
  if (stem + 1 != head.length || head.bytes[stem] > '1')
    return 0;
  for (uint32_t count = 1;; count++) {
    char wanted[64];
    const Text name = csv_field(row, first + count);
    const int length = snprintf(wanted, sizeof wanted, "%.*s%u", (int)(stem < 40 ? stem : 40),
                                head.bytes, count + (head.bytes[stem] == '1'));
    if (name.length != (size_t)length || memcmp(name.bytes, wanted, name.length) != 0)
      return count >= FEWEST_NUMBERED && dialect_side_for(dialect, (int)count) ? count : 0;
  }
}

Header header_judge(const Tree *row, char delimiter, Meanings *meanings, const Dialect *dialect) {
  Header header = {.solution = -1};
  uint32_t words = 0;
  for (uint32_t column = 0; column < row->nodes->count; column++) {
    const Text name = csv_field(row, column);
    const Meaning meaning = name_meaning(meanings, dialect, name);
    const bool word = name.length > count_final_digits(name),
               inner = column && column + 1 < row->nodes->count;
    header.columns = name.length ? column + 1 : header.columns;
    header.puzzles += meaning.role && meaning.role != ROLE_SOLUTION;
    header.outputs += meaning.output;
    if (meaning.role == ROLE_SOLUTION && header.solution < 0)
      header.solution = (int)column;
    header.rules += meaning.may_state_rule;
    header.rule = meaning.may_state_rule ? (int)column : header.rule;
    header.cells = header.cells || header_count_cells(row, column, dialect);
    header.gaps |= !word && (name.length || inner);
    words += word;
  }
  /* "Sudoku, part 2", and a title that a spreadsheet has padded, head no table. */
  const bool tight = header.columns > 1 &&
                     (delimiter == '|' || *source_at(row->source, row->nodes[2].span.start) != ' ');
  header.sure = header.puzzles &&
                (header.solution >= 0 || (tight && (words > 1 || !csv_field(row, 0).length)));
  header.likely = header.puzzles || header.rules || (tight && words);
  return header;
}
