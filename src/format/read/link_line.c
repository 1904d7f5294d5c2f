#include "format/read/link_line.h"

#include "format/read/fields.h"
#include "format/read/ruled.h"

/* From the start of the first line ahead to the end of this one. */
static Text text_through(const Lines *lines, size_t last) {
  return source_text(&lines->source,
                     (Span){lines_at(lines, 0)->text.start, lines_at(lines, last)->text.end});
}

static Link read_through(Lines *lines, size_t last, Draft *draft) {
  const Text text = text_through(lines, last);
  Link link = link_find(text);
  ruled_read_link(&lines->source, text, &link, (Cell){draft->line, 1, 0}, draft);
  return link;
}

/* The last of the lines that may go on with the link. */
static size_t find_last_line(Lines *lines) {
  size_t last = 0;
  for (const Line *next; (next = lines_peek(lines, last + 1));) {
    const Text text = source_text(&lines->source, next->text);
    if (next->partial || text_through(lines, last + 1).length > MAX_TEXT_BYTES ||
        !link_may_continue(text))
      break;
    last++;
  }
  return last;
}

static Glyphs decode(Lines *lines, Span span) {
  lines->decoded_line = 0;
  return glyphs_decode(&lines->dialect, source_at(&lines->source, span.start), span_length(span),
                       lines->glyphs);
}

/* The next word that could be a grid of the link's size, and is no mere id. */
static Glyphs next_grid(const Dialect *dialect, Glyphs text, int *at, const Draft *draft) {
  Glyphs word;
  do
    word = line_next_board_word(dialect, text, at);
  while (word.count && 2 * word.count < draft->count + SMALLEST_BOARD - 4);
  return word;
}

static bool has_givens_of(const Dialect *dialect, Glyphs word, const Draft *draft) {
  return draft->side &&
         field_of_word(word, dialect).digest == field_of_draft(draft, dialect).digest;
}

/* Whether the text before the link is some other board, and then a comment. */
static bool only_cites(const Dialect *dialect, Glyphs before, const Draft *draft) {
  int at = 0;
  const Glyphs word = line_next_board_word(dialect, before, &at);
  const int comment = glyphs_find(before, at, '#');
  return dialect_side_for(dialect, word.count) && comment < before.count &&
         glyph_class(dialect, before.items[comment - 1]) & CLASS_SPACE &&
         !has_givens_of(dialect, word, draft);
}

/* Beside a link may stand its own givens, and its solution. */
static void read_beside(Lines *lines, const Line *line, Span span, Draft *draft) {
  const Dialect sized = dialect_sized(&lines->dialect, draft->side);
  const Glyphs text = decode(lines, span);
  int at = 0;
  for (Glyphs word; draft->side && (word = next_grid(&sized, text, &at, draft)).count;) {
    if (has_givens_of(&sized, word, draft))
      continue;
    if (draft->solution_text.end || field_of_word(word, &sized).content != HOLDS_SOLVED) {
      (void)DRAFT_FAIL(draft, line->number, 1,
                       "another board stands beside this link; give each a line");
      return;
    }
    const Line piece = {.number = line->number, .text = span};
    draft_state_solution(draft, word);
    draft->solution_text =
        (Span){lines_offset(lines, &piece, at - word.count), lines_offset(lines, &piece, at)};
  }
}

size_t link_line_read(Lines *lines, Draft *draft) {
  Link link = read_through(lines, 0, draft);
  size_t last = link.ran_out ? find_last_line(lines) : 0;
  if (lines->starved)
    return 1;
  if (last) {
    /* Lines that do not complete it were none of its own. */
    link = read_through(lines, last, draft);
    link = draft->side ? link : read_through(lines, last = 0, draft);
  }
  const uint64_t start = draft->text.start;
  while (last && lines_at(lines, last)->text.start >= start + link.end)
    last--;
  const Line *first = lines_at(lines, 0), *final = lines_at(lines, last);
  const Span before = {start, start + link.start};
  if (only_cites(&lines->dialect, decode(lines, before), draft))
    return 0;
  draft->text.end = final->next;
  draft->puzzle_text = (Span){before.end, start + link.end};
  read_beside(lines, first, before, draft);
  read_beside(lines, final, (Span){start + link.end, final->text.end}, draft);
  return last + 1;
}
