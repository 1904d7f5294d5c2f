#include "format/read/layout.h"

static const Find *last_find(const Document *document) {
  return &document->harvest.finds[document->harvest.delivered - 1];
}

RecordLayout layout_of_board(const Document *document, const Draft *draft) {
  const size_t delimiter = strcspn(LAYOUT_DELIMITERS, (char[]){document->table.delimiter, 0});
  RecordLayout layout = {.delimiter = delimiter & 3, .counted = draft->counted};
  if (draft->carrier != CARRIER_FIND)
    return layout;
  if (document->harvest.notation == NOTATION_ROW)
    layout.syntax = node_is_nested(last_find(document)->puzzle) ? SYNTAX_FIELDS : SYNTAX_FIELD;
  else
    layout.syntax = document->harvest.notation == NOTATION_XML ? SYNTAX_XML : SYNTAX_LISTS;
  return layout;
}

static void note_header(RecordLayout *layout, uint64_t start, uint64_t place) {
  layout->named = true;
  if (place >= start && place - start < FARTHEST_HEADER)
    layout->header = (place - start + 1) & FARTHEST_HEADER;
}

/* ---- Lines and rows ---- */

static void lay_out_lines(const Document *document, const Draft *draft, uint64_t start,
                          RecordLayout *layout) {
  const Table *table = &document->table;
  const bool row = draft->carrier == CARRIER_FIND, line = draft->carrier == CARRIER_LINE;
  layout->shape = row ? SHAPE_ROW : line ? SHAPE_LINE : SHAPE_BLOCK;
  layout->unusual = !document->free_text.layout.known || !draft->side ||
                    !glyph_in(draft->cells[0].glyph, ".0123456789");
  /* A title that a spreadsheet has padded may pass for a header, but is not to become a sure one.
   */
  if (table->state == TABLE_NAMED &&
      (table->header.columns > 1 || table->names.nodes->count <= 2)) {
    /* A line among the rows is a short or a damaged one. */
    layout->shape = SHAPE_ROW;
    layout->unusual = !row || table->row.nodes->count != table->names.nodes->count;
    note_header(layout, start, table->names.nodes->span.start);
  } else if (line && document->one_column) {
    layout->shape = SHAPE_ROW;
    note_header(layout, start, 0);
  } else if (row && draft->side == 9) {
    layout->unusual = false;
  }
}

/* ---- JSON, lists and XML ---- */

static const Node *child_towards(const Node *node, const Node *inner) {
  const Node *child = node + 1;
  while (child + child->size <= inner)
    child += child->size;
  return child;
}

/* The value that takes a new field: the outermost object that is no list's sole holder, or else
 * the list of fields around the puzzle, or else the puzzle. */
static const Node *find_holder(const Tree *tree, const Find *find) {
  const Node *holder = NULL;
  for (const Node *node = find->record; node != find->puzzle;) {
    const Node *child = child_towards(node, find->puzzle);
    if (node->kind == NODE_OBJECT)
      holder = holder ? holder : node;
    else if (node == find->row || (child == find->puzzle && node->count > 1 && node != tree->nodes))
      return holder && node->name_length ? holder : node;
    else
      holder = NULL;
    node = child;
  }
  return holder ? holder : find->puzzle;
}

static Span lay_out_lists(const Document *document, uint64_t start, RecordLayout *layout) {
  const Tree *tree = &document->harvest.tree;
  const Find *find = last_find(document);
  const Node *holder = find_holder(tree, find);
  const bool board = holder == find->puzzle && find->content >= HOLDS_PUZZLE;
  if (find->column) {
    const Node *entry = find->record;
    layout->shape = SHAPE_ENTRY;
    layout->last = entry + entry->size == find->column + find->column->size;
    return (Span){entry->span.start - entry->lead, (layout->last ? find->owner : entry)->span.end};
  }
  /* Two lists are a table's columns only while they are no more than that. */
  if (find->table && find->table->kind == NODE_LIST && board && !find->row)
    return holder->span;
  if (find->row == holder && find->header < holder) {
    layout->shape = SHAPE_TUPLE;
    note_header(layout, start, find->header->span.end);
    return holder->span;
  }
  /* What stands in code, as in `grid = [...]`, must keep its type. */
  if (find->record == tree->nodes && document->nested.code &&
      (board || holder->kind != NODE_OBJECT)) {
    layout->shape = SHAPE_BLOCK;
    return tree->nodes->span;
  }
  holder = find->row == holder ? find->puzzle : holder;
  if (holder == tree->nodes)
    return holder->span;
  layout->shape = board || !node_is_nested(holder) || find->row ? SHAPE_VALUE
                  : holder->kind == NODE_OBJECT                 ? SHAPE_OBJECT
                  : holder->name_length                         ? SHAPE_VALUE
                                                                : SHAPE_TUPLE;
  return holder->span;
}

static Span lay_out_markup(const Document *document, RecordLayout *layout) {
  const Node *record = last_find(document)->record;
  layout->shape = record->kind == NODE_OBJECT   ? SHAPE_ELEMENT
                  : record->kind == NODE_STRING ? SHAPE_TEXT
                                                : SHAPE_NONE;
  return record->span;
}

/* So that a program which sends a line gets a whole one back. */
static uint64_t past_line_end(const Source *source, uint64_t end) {
  uint64_t at = end;
  while (at < source->held.end && glyph_in((Glyph)*source_at(source, at), " \t\r"))
    at++;
  return at < source->held.end && *source_at(source, at) == '\n' ? at + 1 : end;
}

RecordLayout layout_of_record(const Document *document, uint64_t start, Draft *draft) {
  const Source *source = &document->lines.source;
  RecordLayout layout = layout_of_board(document, draft);
  Span body = draft->text;
  if (!document->lines.held_by_parser) {
    lay_out_lines(document, draft, start, &layout);
  } else {
    if (draft->carrier == CARRIER_FIND && !last_find(document)->record->cut)
      body = layout.syntax == SYNTAX_XML ? lay_out_markup(document, &layout)
                                         : lay_out_lists(document, start, &layout);
    layout.entangled = draft->carrier == CARRIER_FIND && find_is_entangled(last_find(document));
    if (body.start >= start && body.start < body.end)
      body.end = past_line_end(source, body.end);
  }
  /* A fault may be about text that has gone out already. */
  if (body.start < start || body.end < body.start || body.end > source->held.end) {
    layout = (RecordLayout){.shape = SHAPE_NONE};
    body = (Span){start, start};
  }
  layout.gap = (body.start - start) & LONGEST_GAP;
  draft->text = body;
  return layout;
}
