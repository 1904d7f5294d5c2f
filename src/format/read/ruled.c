#include "format/read/ruled.h"

#include "rules/notation.h"

bool ruled_check(Source *source, minclue_status status, Cell place, Draft *draft) {
  draft->ruled = true;
  if (!status)
    return true;
  if (status == MINCLUE_NO_MEMORY)
    source_fail_memory(source);
  draft->side = draft->count = 0;
  draft->fault.line = place.line;
  draft->fault.column = place.column;
  return false;
}

static void take_sheet(const Sheet *sheet, Cell place, Draft *draft) {
  draft->side = sheet->book->side;
  draft->count = draft->side * draft->side;
  draft->counted = true;
  draft->stated = sheet->stated;
  for (int cell = 0; cell < draft->count; cell++) {
    draft->cells[cell] = (Cell){place.line, place.column, glyph_of_digit(sheet->givens[cell])};
    draft->solution[cell] = glyph_of_digit(sheet->solution[cell]);
  }
}

bool ruled_read_link(Source *source, Text text, Cell place, LinkKind least, Draft *draft) {
  Link link = link_find(text);
  if (link.kind < least)
    return false;
  Sheet sheet = {.book = &draft->book};
  minclue_status status = link_read(text, &link, &sheet, &draft->fault);
  if (!status &&
      link_find((Text){text.bytes + link.end, text.length - link.end}).kind == LINK_PAYLOAD)
    status = FAIL(&draft->fault, MINCLUE_BAD_INPUT, "there are two links here; give each a line");
  place.column += (uint32_t)link.start;
  if (ruled_check(source, status, place, draft))
    take_sheet(&sheet, place, draft);
  draft->puzzle_text = (Span){draft->text.start + link.start, draft->text.start + link.end};
  return true;
}

/* ---- Our own JSON ---- */

static bool lists_statements(const Tree *tree, const Node *list) {
  if (!list || list->kind != NODE_LIST || !list->count || list->size != list->count + 1)
    return false;
  EACH_CHILD (item, list) {
    if (notation_resembles(node_text(tree, item).bytes, item->length))
      return true;
  }
  return false;
}

/* The side of a grid that is written as our lines are, or with zeros; else 0. */
static int read_line(const Tree *tree, const Node *node, uint8_t *grid) {
  const int side = node && node->kind == NODE_STRING ? side_for_cells(node->length) : 0;
  char line[MAX_CELLS];
  for (int cell = 0; cell < side * side; cell++) {
    const char symbol = node_text(tree, node).bytes[cell];
    line[cell] = symbol == '0' ? '.' : symbol;
  }
  return side && grid_from_line(line, side, grid) ? side : 0;
}

static bool read_ours(const Dialect *dialect, const Tree *tree, const Node *object, Draft *draft) {
  const Node *rules = node_find(tree, object, "rules");
  if (!lists_statements(tree, rules))
    return false;
  const Node *board =
      node_find(tree, object, dialect->puzzle_field ? dialect->puzzle_field : "board");
  if (!board && !dialect->puzzle_field)
    board = node_find(tree, object, "puzzle");
  const Node *solution =
      node_find(tree, object, dialect->solution_field ? dialect->solution_field : "solution");
  Sheet sheet = {.book = &draft->book};
  const int side = read_line(tree, board, sheet.givens);
  if (!side || (dialect->solution_field && !solution))
    return false;
  sheet.stated = solution && !node_is_null(tree, solution) && (solution->length || solution->count);
  if (read_line(tree, solution, sheet.solution) != side)
    memset(sheet.solution, 0, sizeof sheet.solution);
  book_begin(&draft->book, box_squarest(side));
  EACH_CHILD (item, rules) {
    const minclue_status status =
        notation_read(&draft->book, node_text(tree, item).bytes, item->length, &draft->fault);
    if (!ruled_check(tree->source, status, (Cell){item->line, item->column, 0}, draft))
      return true;
  }
  take_sheet(&sheet, (Cell){board->line, board->column, 0}, draft);
  draft->puzzle_text = board->span;
  draft->solution_text = sheet.stated ? solution->span : (Span){0, 0};
  return true;
}

bool ruled_read_object(const Dialect *dialect, const Tree *tree, const Node *object, Draft *draft) {
  if (object->cut || !source_holds(tree->source, object->span))
    return false;
  if (!fpuzzles_resembles(tree, object))
    return read_ours(dialect, tree, object, draft);
  const Cell place = {object->line, object->column, 0};
  Sheet sheet = {.book = &draft->book};
  const minclue_status status =
      span_length(object->span) > MAX_TEXT_BYTES
          ? FAIL(&draft->fault, MINCLUE_BAD_INPUT, "this record is over the limit of 1 MiB")
          : fpuzzles_read(source_text(tree->source, object->span), &sheet, &draft->fault);
  if (ruled_check(tree->source, status, place, draft))
    take_sheet(&sheet, place, draft);
  return true;
}
