/* Finding out how a board is written, from the outside in, as the reader did. */
#include "format/rewrite/change.h"

#include <stdlib.h>

#include "format/read/solo.h"
#include "text/csv.h"
#include "text/lists.h"
#include "text/vocabulary.h"

/* A field may hold a record, whose own field may not. */
enum { DEEPEST = 3, SOLO_SAMPLE = 256 };

static bool change_within(const Change *change, Layer *layer, RecordLayout layout, int depth);

static bool is_solo(const Dialect *dialect, Text text) {
  Glyph items[SOLO_SAMPLE];
  const Glyphs start = glyphs_decode(dialect, text.bytes,
                                     text.length < SOLO_SAMPLE ? text.length : SOLO_SAMPLE, items);
  return solo_resembles(glyphs_trim(start, dialect, CLASS_SPACE | CLASS_DELIMITER | CLASS_QUOTE));
}

/* Lines of cells, or a board among other things. */
static bool change_document(const Change *change, Layer *layer, Spots *spots, int depth) {
  Draft *draft;
  Document *document = reread_open(&change->context, layer->text, &draft);
  if (!document)
    return false;
  const Span span = draft->puzzle_text;
  const RecordLayout layout = layout_of_board(document, draft);
  const bool inner = layout.syntax != SYNTAX_FREE || (draft->carrier == CARRIER_LINE &&
                                                      span_length(span) < span_length(draft->text));
  const bool found = !inner && draft->side == spots->side &&
                     spots_of_lines(spots, layer->text, &change->context.dialect, draft);
  reread_close(&change->context, document);
  if (found)
    change_cells(change, layer, spots);
  if (!inner || depth == DEEPEST)
    return found;
  Layer part = layer_part(layer, span.start, span.end);
  return change_within(change, &part, layout, depth + 1);
}

static bool change_text(const Change *change, Layer *layer, Spots *spots, int depth) {
  const Text text = layer->text;
  const Dialect *dialect = &change->context.dialect;
  if (spots_of_word(spots, text, dialect, change->board)) {
    change_cells(change, layer, spots);
    return true;
  }
  const Link link = link_find(text);
  if (link.kind == LINK_PAYLOAD && *text.bytes != '{')
    return change_link(change, layer, link);
  if (vocabulary_prefix("version: ", text_from(text, text_skip(text, 0, SPACE))))
    return change_saved_game(change, layer);
  return is_solo(dialect, text) ? change_solo(change, layer)
                                : change_document(change, layer, spots, depth);
}

/* A list, the fields of a row, or f-puzzles' object. */
static bool change_nested(const Change *change, Layer *layer, Spots *spots, RecordLayout layout) {
  const Place start = {.line = 1, .column = 1};
  const bool fields = layout.syntax == SYNTAX_FIELDS;
  Source source = text_as_source(layer->text);
  Tree tree = {0};
  Parse parse = PARSE_DAMAGED;
  if (fields) {
    parse = csv_read_first_row(&source, LAYOUT_DELIMITERS[layout.delimiter], &tree) ? PARSE_DONE
                                                                                    : parse;
  } else if (tree_begin(&tree, &source, start)) {
    Lists lists;
    lists_begin(&lists, &tree, start);
    while ((parse = lists_step(&lists)) == PARSE_MORE)
      continue;
  }
  const Node *node = parse == PARSE_DONE && tree.node_count > 1 ? tree.nodes + !fields : NULL;
  const bool object = node && node->kind == NODE_OBJECT,
             found = node && !object &&
                     spots_of_list(spots, layer->text, &change->context.dialect, node);
  layer->output->failed |= source.status == MINCLUE_NO_MEMORY;
  tree_release(&tree);
  spots->style = fields ? STYLE_FIELDS : spots->style;
  if (found)
    change_cells(change, layer, spots);
  return found || (object && change_fpuzzles(change, layer));
}

/* JSON has no number with a leading zero, or with several points. */
static bool change_number(const Change *change, Layer *layer, Spots *spots, int depth) {
  const bool plain = memchr(change->puzzle, 0, (size_t)change->board->rules->cell_count) &&
                     (!change->puzzle[0] || !text_has_any(layer->text, "0"));
  layer_replace(layer, 0, 0, text_of(plain ? "\"" : ""));
  const bool changed = change_text(change, layer, spots, depth);
  layer_replace(layer, layer->text.length, layer->text.length, text_of(plain ? "\"" : ""));
  return changed;
}

static bool change_within(const Change *change, Layer *layer, RecordLayout layout, int depth) {
  static const Quoting QUOTINGS[] = {
      [SYNTAX_LISTS] = QUOTING_LISTS, [SYNTAX_XML] = QUOTING_XML, [SYNTAX_FIELD] = QUOTING_CSV};
  const Text text = layer->text;
  const bool lists = layout.syntax == SYNTAX_LISTS;
  Spots spots;
  spots.side = change->board->rules->side;
  spots.style = STYLE_CHARACTERS;
  if (layout.syntax == SYNTAX_FREE)
    return change_text(change, layer, &spots, depth);
  if (layout.syntax == SYNTAX_FIELDS || (lists && text_has_at(text, 0, "[{(")))
    return change_nested(change, layer, &spots, layout);
  if (lists && *text.bytes != '0' && text_skip(text, 0, "0123456789") == text.length)
    return change_number(change, layer, &spots, depth);
  Layer string = layer_unquote(layer, QUOTINGS[layout.syntax]);
  const bool changed = change_text(change, &string, &spots, depth);
  layer_release(&string);
  return changed;
}

bool change_board(const Change *change, Layer *layer, RecordLayout layout) {
  return layer->text.length && change_within(change, layer, layout, 0);
}
