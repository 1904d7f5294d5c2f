#include "format/rewrite/puzzle.h"

#include <stdlib.h>

enum { MOST_COPIES = 4 };

typedef struct {
  Change change;
  const Context *context;
  const uint8_t *solution;
  Text body;
  int side, count;
  Whereabouts copies[MOST_COPIES]; /* of the board, in the order of the text */
} Replacement;

static bool rewrite(Replacement *replacement, Buffer *output) {
  Layer whole = layer_outermost(replacement->body, output);
  output->length = 0;
  for (const Whereabouts *copy = replacement->copies;
       copy < replacement->copies + replacement->count; copy++) {
    Layer part = layer_part(&whole, copy->span.start, copy->span.end);
    if (!change_board(&replacement->change, &part, copy->layout))
      return false;
  }
  layer_finish(&whole);
  return !output->failed;
}

/* A record may have its board twice, as a link and a line, say, and is refused if they differ. The
 * reader finds the next copy once the known ones are blotted out. */
static bool add_copy(Replacement *replacement, Buffer *scratch) {
  scratch->length = 0;
  buffer_add(scratch, replacement->body);
  if (scratch->failed || replacement->count == MOST_COPIES)
    return false;
  for (const Whereabouts *copy = replacement->copies;
       copy < replacement->copies + replacement->count; copy++) {
    memset(scratch->bytes + copy->span.start, ' ', span_length(copy->span));
    if (copy->layout.syntax <= SYNTAX_LISTS && span_length(copy->span) >= 2)
      memcpy(scratch->bytes + copy->span.start, copy->layout.syntax ? "\"\"" : "no", 2);
  }
  Whereabouts found;
  if (!reads_as(replacement->context, buffer_text(scratch),
                (Wanted){replacement->side, replacement->change.board->cells, .any_solution = true},
                &found))
    return false;
  int at = replacement->count;
  while (at && replacement->copies[at - 1].span.start >= found.span.end)
    at--;
  if (at && replacement->copies[at - 1].span.end > found.span.start)
    return false;
  memmove(replacement->copies + at + 1, replacement->copies + at,
          (size_t)(replacement->count++ - at) * sizeof found);
  replacement->copies[at] = found;
  return true;
}

/* For a record that depends on what is around it: whether the new board reads back by itself. */
static bool board_reads_back(const Replacement *replacement, Text written) {
  static const char FRAMES[][2][12] = {[SYNTAX_LISTS] = {"{\"puzzle\":", "}"},
                                       [SYNTAX_XML] = {"<puzzle>", "</puzzle>"},
                                       [SYNTAX_FIELD] = {"puzzle\tn\n", "\t1"},
                                       [SYNTAX_FIELDS] = {"", ""}};
  const Whereabouts *board = replacement->copies;
  Buffer text = {0};
  buffer_put(&text, FRAMES[board->layout.syntax][0]);
  buffer_add(&text, text_slice(written, board->span.start,
                               written.length - (replacement->body.length - board->span.end)));
  buffer_put(&text, FRAMES[board->layout.syntax][1]);
  *replacement->context->failed |= text.failed;
  const bool same =
      reads_as(&replacement->change.context, buffer_text(&text),
               (Wanted){replacement->side, replacement->change.puzzle, .any_solution = true}, NULL);
  free(text.bytes);
  return same;
}

static bool try_blanks(Replacement *replacement, Buffer *output) {
  Change *change = &replacement->change;
  const Wanted old = {replacement->side, change->board->cells, replacement->solution, false},
               fresh = {replacement->side, change->puzzle, replacement->solution, false};
  for (change->blanks = 0; change->blanks < BLANKS_COUNT; change->blanks++) {
    if (!rewrite(replacement, output))
      return false;
    if (reads_as(replacement->context, buffer_text(output), fresh, NULL))
      return true;
    if (replacement->count == 1 && !reads_as(replacement->context, replacement->body, old, NULL) &&
        board_reads_back(replacement, buffer_text(output)))
      return true;
  }
  return false;
}

bool puzzle_replace(const Context *context, const minclue_record *record, const uint8_t *puzzle,
                    LastBlanks *last, Buffer *output) {
  const RecordLayout layout = layout_of(record);
  const minclue_range range = record->board_text;
  if (range.start < layout.gap || !range.length)
    return false;
  const uint64_t start = range.start - layout.gap;
  minclue_board board = *record->board;
  if (layout.counted && context->dialect.alphabet_size) {
    board_init(&board, board.rules);
    memcpy(board.cells, record->board->cells, sizeof board.cells);
  }
  Replacement replacement = {{context_for_board(context, &board), &board, puzzle, .last = last},
                             context,
                             record->solution,
                             text_from((Text){record->text, record->text_length}, layout.gap),
                             record->board->rules->side,
                             1,
                             {{{start, start + range.length}, layout}}};
  do
    if (try_blanks(&replacement, output))
      return true;
  while (add_copy(&replacement, output));
  return false;
}

void puzzle_note_blank(const minclue_record *record, LastBlanks *last) {
  const size_t count = (size_t)record->board->rules->cell_count;
  const size_t quotes = record->board_text.length - count;
  const uint8_t *blank = memchr(record->board->cells, 0, count);
  if (!blank || (quotes != 0 && quotes != 2))
    return;
  const char mark =
      record->text[record->board_text.start + quotes / 2 + (size_t)(blank - record->board->cells)];
  if (!glyph_in((Glyph)mark, ".0_-*?xX"))
    return;
  last->known[STYLE_CHARACTERS] = true;
  last->blanks[STYLE_CHARACTERS] = (CellText){1, {mark}};
}
