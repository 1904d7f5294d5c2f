/* A new puzzle in the notations of Solo, OpenSudoku and f-puzzles. */
#include "format/rewrite/change.h"

#include <stdlib.h>

#include "format/link/lz_string.h"
#include "text/json_document.h"

bool change_solo(const Change *change, Layer *layer) {
  enum { LONGEST_RUN = 26 };
  const Text text = layer->text;
  const size_t mark = text_find(text, 0, "#"), colon = text_find(text, 0, ":");
  const size_t start =
      (text_has_at(text, colon + 1, "/") && mark < text.length ? text_find(text, mark, ":")
                                                               : colon) +
      1;
  size_t end = start, length = 0;
  while (end < text.length && (glyph_is_digit((Glyph)text.bytes[end]) ||
                               glyph_is_letter((Glyph)text.bytes[end]) || text.bytes[end] == '_'))
    end++;
  if (end > text.length)
    return false;
  char givens[3 * MAX_CELLS + 1];
  for (int cell = 0, run = 0; cell < change->board->rules->cell_count; cell++) {
    const int digit = change->puzzle[cell];
    run = digit ? 0 : run % LONGEST_RUN + 1;
    length -= run > 1;
    if (digit)
      length +=
          (size_t)sprintf(givens + length, cell && change->puzzle[cell - 1] ? "_%d" : "%d", digit);
    else
      givens[length++] = (char)('a' + run - 1);
  }
  layer_replace(layer, start, end, (Text){givens, length});
  return true;
}

/* OpenSudoku has "digit|notes|editable|" for each cell, and more notes in later versions. */
bool change_saved_game(const Change *change, Layer *layer) {
  const Text text = layer->text;
  size_t bars = 0, at = text_find(text, 0, "|") - 1;
  for (size_t i = 0; i < text.length; i++)
    bars += text.bytes[i] == '|';
  if (change->board->rules->side != 9 || !bars || bars % 81 || at > text.length)
    return false;
  for (int cell = 0; cell < 81; cell++) {
    const size_t start = at;
    for (size_t part = 0; part < bars / 81; part++)
      at = text_find(text, at, "|") + 1;
    if (change->puzzle[cell] == change->board->cells[cell] || at < start + 4)
      continue;
    layer_replace(layer, start, start + 1, (Text){&(char){(char)('0' + change->puzzle[cell])}, 1});
    layer_replace(layer, at - 2, at - 1, text_of(change->puzzle[cell] ? "0" : "1"));
  }
  return true;
}

/* ---- f-puzzles ---- */

/* The layer is the text that the sheet was read from. Its book has none of the flags' rules. */
static bool change_sheet(const Change *change, Layer *layer, const Sheet *sheet) {
  if (sheet->book->side != change->board->rules->side)
    return false;
  JsonDocument document;
  const Node *root = json_document_read(
      &document, (Bytes){.text = layer->text.bytes, .length = layer->text.length});
  const Node *grid = root ? node_find(&document.tree, root, "grid") : NULL;
  int cell = 0;
  for (const Node *row = grid ? grid + 1 : NULL; grid && row < grid + grid->size; row += row->size)
    EACH_CHILD (old, row) {
      size_t length;
      if (change->puzzle[cell] != sheet->givens[cell]) {
        char *object =
            fpuzzles_write_cell(sheet->book, change->puzzle, cell, &document.tree, old, &length);
        layer->output->failed |= !object;
        if (object)
          layer_replace(layer, old->span.start, old->span.end, (Text){object, length});
        free(object);
      }
      cell++;
    }
  layer->output->failed |= json_document_close(&document, NULL) == MINCLUE_NO_MEMORY;
  return grid;
}

bool change_fpuzzles(const Change *change, Layer *layer) {
  RuleBook book = {0};
  Sheet sheet = {.book = &book};
  const minclue_status status = fpuzzles_read(layer->text, &sheet, NULL);
  const bool changed = !status && change_sheet(change, layer, &sheet);
  layer->output->failed |= status == MINCLUE_NO_MEMORY;
  book_release(&book);
  return changed;
}

/* Packs the JSON, with percent escapes if the old payload had any. */
static void pack(Text json, Text old, Buffer *payload) {
  char *packed = NULL;
  size_t length = 0;
  FILE *stream = open_memstream(&packed, &length);
  const bool written = stream && lz_pack(stream, "", json) && !ferror(stream);
  payload->failed |= (stream && fclose(stream)) || !written || !packed;
  /* A redirect escapes the escapes, as in %252B. */
  const size_t percent = text_find(old, 0, "%");
  size_t end = percent + 1;
  while (end + 2 < old.length && text_is(text_slice(old, end, end + 2), "25"))
    end += 2;
  for (size_t at = 0; !payload->failed && at < length; at++) {
    const bool escaped = percent < old.length && glyph_in((Glyph)packed[at], "+/=");
    buffer_add(payload, escaped ? text_slice(old, percent, end) : (Text){packed + at, 1});
    buffer_put(payload, !escaped ? "" : packed[at] == '+' ? "2B" : packed[at] == '/' ? "2F" : "3D");
  }
  free(packed);
}

bool change_link(const Change *change, Layer *layer, Link link) {
  const Text text = layer->text;
  RuleBook book = {0};
  Sheet sheet = {.book = &book};
  Buffer json = {0}, payload = {0};
  const minclue_status status = link_read(text, &link, &sheet, NULL);
  Layer origin = layer_outermost((Text){book.origin.text, book.origin.length}, &json);
  const bool changed = !status && change_sheet(change, &origin, &sheet);
  if (changed)
    layer_finish(&origin);
  if (changed && !json.failed) {
    const Text old = text_slice(text, link.payload, link.end);
    pack(buffer_text(&json), old, &payload);
    /* Markdown and HTML may show a link as its own text. */
    for (size_t at = link.payload; at + old.length <= text.length; at++) {
      if (text_compare(text_slice(text, at, at + old.length), old))
        continue;
      layer_replace(layer, at, at + old.length, buffer_text(&payload));
      at += old.length - 1;
    }
  }
  layer->output->failed |= status == MINCLUE_NO_MEMORY || json.failed || payload.failed;
  free(json.bytes);
  free(payload.bytes);
  book_release(&book);
  return changed;
}
