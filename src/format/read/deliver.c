/* A find as a draft: its cells, its fault, and its text. */
#include "format/read/harvest.h"

#include <string.h>

#include "format/read/ruled.h"
#include "format/read/statements.h"
#include "support/array.h"

#define RULES_OUTSIDE "stated outside this record"

static const char FLAWS[][96] = {
    [FLAW_WHICH_PUZZLE] = "could be the puzzle as well as another field; --puzzle-field settles it",
    [FLAW_WHICH_SOLUTION] =
        "could be the solution as well as another field; --solution-field settles it",
    [FLAW_LOST_PUZZLE] = LOST_PUZZLE,
    [FLAW_RULES] = "states rules or candidates that are not read, so the board is not judged",
    [FLAW_LATE_RULES] =
        "states rules that are not read, and the boards before it were judged without them",
    [FLAW_REGIONS] = REGIONS_BESIDE,
    [FLAW_UNPAIRED] = "has solutions that cannot be paired with the puzzles one for one",
    [FLAW_TOO_LONG] = "this record is over the limit of 1 MiB"};

static void describe_flaw(const Find *find, Draft *draft) {
  const bool blames =
      find->flaw != FLAW_LOST_PUZZLE && find->flaw != FLAW_REGIONS && find->flaw != FLAW_TOO_LONG;
  const int shown = find->key.length < 40 ? (int)find->key.length : 40;
  if (blames && shown)
    (void)DRAFT_FAIL(draft, find->record->line, find->record->column, "'%.*s' %s", shown,
                     find->key.bytes, FLAWS[find->flaw]);
  else
    (void)DRAFT_FAIL(draft, find->record->line, find->record->column, "%s%s%s",
                     blames ? "one field " : "", FLAWS[find->flaw],
                     find->flaw == FLAW_LOST_PUZZLE && find->keyed
                         ? ", unless --puzzle-field names another field"
                         : "");
}

/* In a record without a board, one was probably meant for it. */
static bool blame_short_link(const Tree *tree, const Node *record, Draft *draft) {
  for (const Node *node = record; node < record + record->size; node++) {
    Link link = link_find(node_text(tree, node));
    if (link.kind != LINK_SHORT)
      continue;
    ruled_read_link(tree->source, node_text(tree, node), &link, (Cell){node->line, node->column, 0},
                    draft);
    return true;
  }
  return false;
}

static void describe_lack(const Harvest *harvest, const Node *node, Draft *draft) {
  /* What stood on a line of its own is no list. */
  node += node == harvest->tree.nodes && harvest->notation == NOTATION_LISTS;
  bool objects = false;
  for (const Node *inner = node + 1; inner < node + node->size; inner++)
    objects |= inner->kind == NODE_OBJECT && inner[-1].kind == NODE_LIST;
  if (!node_is_nested(node) || harvest->notation != NOTATION_LISTS)
    (void)DRAFT_FAIL(draft, node->line, node->column, "expected a board");
  else
    (void)DRAFT_FAIL(draft, node->line, node->column, "this %s holds no board%s",
                     node->kind == NODE_OBJECT ? "object" : "list",
                     objects ? "; cells must be numbers or strings, not objects" : "");
}

/* Returns where it stands in the made text. */
static Span append(Harvest *harvest, Text text) {
  const size_t start = harvest->made_length;
  if (!ARRAY_RESERVE(harvest->made, harvest->made_capacity, start + text.length + 1))
    return source_fail_memory(harvest->tree.source), (Span){0, 0};
  memcpy(harvest->made + start, text.bytes, text.length);
  return (Span){start, harvest->made_length += text.length};
}

static void append_text(Harvest *harvest, const char *text) {
  append(harvest, (Text){text, strlen(text)});
}

/* `inner`, a span of the source within the value, follows it into the made text. */
static void append_value(Harvest *harvest, const Node *value, Span *inner) {
  if (!value || !source_holds(harvest->tree.source, value->span))
    return;
  const uint64_t shift =
      append(harvest, source_text(harvest->tree.source, value->span)).start - value->span.start;
  if (inner && inner->end)
    *inner = (Span){inner->start + shift, inner->end + shift};
}

static bool holds(const Node *outer, const Node *inner) {
  return inner >= outer && inner < outer + outer->size;
}

/* The column's entry for the row, or NULL. Rows are delivered in order, so a cursor finds it. */
static const Node *entry_of(const Tree *tree, const Find *find, const Node *column,
                            const Node **cursor) {
  const Node *puzzles = find->table + 1;
  while (!holds(puzzles, find->record))
    puzzles += puzzles->size;
  if (column == puzzles || (find->answer && holds(column, find->answer)))
    return column == puzzles ? find->record : find->answer;
  if (column->count != puzzles->count)
    return NULL;
  const bool first = find->record == puzzles + 1 || !*cursor || !holds(column, *cursor);
  *cursor = first ? column + 1 : *cursor + (*cursor)->size;
  return holds(column, *cursor) &&
                 !text_compare(node_name(tree, *cursor), node_name(tree, find->record))
             ? *cursor
             : NULL;
}

/* A row of a table that is stored by columns is written out with its entry from each. */
static void append_row(Harvest *harvest, const Find *find, Draft *draft) {
  const bool object = find->table->kind == NODE_OBJECT;
  const Node **cursor = harvest->cursors;
  EACH_CHILD (column, find->table) {
    const Node *entry = entry_of(&harvest->tree, find, column, cursor++);
    if (!entry)
      continue;
    append_text(harvest, harvest->made_length ? "," : object ? "{" : "[");
    append(harvest, source_text(harvest->tree.source,
                                (Span){column->span.start - column->lead, column->span.start}));
    append_value(harvest, entry,
                 entry == find->record   ? &draft->puzzle_text
                 : entry == find->answer ? &draft->solution_text
                                         : NULL);
  }
  append_text(harvest, object ? "}" : "]");
}

/* The cursors must keep step, or later rows would get this one's entries. */
static void pass_row(Harvest *harvest, const Find *find) {
  const Node **cursor = harvest->cursors;
  if (!find->table || find->table->count > MOST_COLUMNS)
    return;
  EACH_CHILD (column, find->table)
    entry_of(&harvest->tree, find, column, cursor++);
}

/* A row that a header names is written out as an object. */
static void append_named_row(Harvest *harvest, const Find *find, Draft *draft) {
  const Node *name = find->header + 1;
  EACH_CHILD (field, find->row) {
    const Text text = node_text(&harvest->tree, name++);
    append_text(harvest, field == find->row + 1 ? "{\"" : ",\"");
    for (size_t at = 0; at < text.length; at++) {
      append_text(harvest, glyph_in((Glyph)text.bytes[at], "\"\\") ? "\\" : "");
      append(harvest, (Text){(uint8_t)text.bytes[at] < ' ' ? " " : text.bytes + at, 1});
    }
    append_text(harvest, "\":");
    append_value(harvest, field,
                 holds(field, find->puzzle)                       ? &draft->puzzle_text
                 : find->solution && holds(field, find->solution) ? &draft->solution_text
                                                                  : NULL);
  }
  append_text(harvest, "}");
}

/* Without the field that it is refused for, a record's text would read back as a classic board. */
static bool has_rules_outside(const Harvest *harvest, const Find *find) {
  const Node *last = find->record + find->record->size - 1;
  return find->flaw == FLAW_RULES && harvest->notation != NOTATION_ROW &&
         (find->key.bytes < node_text(&harvest->tree, find->record).bytes ||
          find->key.bytes > node_text(&harvest->tree, last).bytes);
}

/* Outside its list a string is free text, which has no escapes, and no frame or list in quotes. */
static bool needs_list(const Harvest *harvest, const Node *node) {
  if (harvest->notation != NOTATION_LISTS || node->kind != NODE_STRING ||
      !source_holds(harvest->tree.source, node->span))
    return false;
  const Text text = source_text(harvest->tree.source, node->span);
  return memchr(text.bytes, '\\', text.length) || memchr(text.bytes, '|', text.length) ||
         glyph_in((Glyph)text.bytes[1], "[{(<#%/");
}

/* Whether the record's text in the source reads the same by itself. */
static bool stands_alone(const Harvest *harvest, const Find *find) {
  return !find->answer && !find->table && find->record != find->row &&
         !has_rules_outside(harvest, find) && !needs_list(harvest, find->record);
}

/* By itself, a row of these two lists would read as two boards. */
static bool is_bare_pair(const Find *find) {
  return find->answer && find->table->kind == NODE_LIST && find->table->count == 2;
}

static void make_text(Harvest *harvest, const Find *find, Draft *draft) {
  const bool lists = harvest->notation == NOTATION_LISTS;
  harvest->made_length = 0;
  if (has_rules_outside(harvest, find)) {
    append_text(harvest, lists ? "{\"rules\":\"" RULES_OUTSIDE "\",\"puzzle\":"
                               : "<puzzle rules=\"" RULES_OUTSIDE "\">");
    append_value(harvest, find->record, NULL);
    append_text(harvest, lists ? "}" : "</puzzle>");
  } else if (find->table && find->answer && !lists) {
    append_text(harvest, "<game><puzzle>");
    append_value(harvest, find->record, &draft->puzzle_text);
    append_text(harvest, "</puzzle><solution>");
    append_value(harvest, find->answer, &draft->solution_text);
    append_text(harvest, "</solution></game>");
  } else if (lists && find->table && find->table->count <= MOST_COLUMNS && !is_bare_pair(find)) {
    append_row(harvest, find, draft);
  } else if (find->record == find->row && !find->answer) {
    append_named_row(harvest, find, draft);
  } else {
    append_text(harvest, lists ? "{\"puzzle\":" : "");
    append_value(harvest, find->record, &draft->puzzle_text);
    append_text(harvest, lists && find->answer ? ",\"solution\":" : "");
    append_value(harvest, find->answer, &draft->solution_text);
    append_text(harvest, lists ? "}" : "");
  }
  draft->made = (Text){harvest->made, harvest->made_length};
  draft->text = (Span){0, harvest->made_length};
}

/* The name that a flag asks for and the record lacks, or NULL. */
static const char *lacking_field(const Find *find, const Dialect *dialect) {
  if (find->keyed && !find->chosen && dialect->puzzle_field)
    return dialect->puzzle_field;
  return find->keyed && !find->answered ? dialect->solution_field : NULL;
}

/* Tables of links have counts of solutions, and dashes for those that are unknown. */
static bool is_no_grid(Text text) {
  size_t digits = 0;
  while (digits < text.length && glyph_is_digit((Glyph)text.bytes[digits]))
    digits++;
  return text_is(text, "-") || (digits && digits == text.length && digits < SMALLEST_BOARD - 4);
}

static void read_solution(Harvest *harvest, const Node *node, Draft *draft) {
  const Dialect *dialect = harvest->values.dialect;
  Draft *solution = &harvest->draft;
  if (draft->ruled && is_no_grid(node_text(&harvest->tree, node)))
    return;
  /* A board with rules settles its own side, which need not be a usual one. */
  Dialect sized;
  if (draft->ruled) {
    sized = dialect_sized(dialect, draft->side);
    harvest->values.dialect = &sized;
  }
  const bool fits =
      value_read(&harvest->values, node, true, solution) && solution->side == draft->side;
  harvest->values.dialect = dialect;
  for (int i = 0; i < draft->side * draft->side; i++)
    draft->solution[i] = fits ? solution->cells[i].glyph : GLYPH_EMPTY;
  draft->stated = true;
  draft->solution_text = node->span;
}

static bool read_puzzle(Harvest *harvest, const Find *find, Draft *draft) {
  if (!find->statements)
    return value_read(&harvest->values, find->puzzle, true, draft);
  const Dialect *dialect = harvest->values.dialect;
  const Dialect sized = dialect_sized(dialect, find->side);
  harvest->values.dialect = &sized;
  const bool found = value_read(&harvest->values, find->puzzle, true, draft);
  harvest->values.dialect = dialect;
  if (found && draft->side)
    statements_read(&sized, &harvest->tree, find->statements, draft);
  return found;
}

bool harvest_next(Harvest *harvest, Draft *draft) {
  if (harvest->delivered == harvest->find_count)
    return false;
  const Find *find = &harvest->finds[harvest->delivered++];
  const Dialect *dialect = harvest->values.dialect;
  const bool found = read_puzzle(harvest, find, draft) && find->content >= HOLDS_PUZZLE;
  const char *lacking = lacking_field(find, dialect);
  if (lacking)
    (void)DRAFT_FAIL(draft, find->record->line, find->record->column,
                     "no field is named '%.40s', as --%s-field asks", lacking,
                     lacking == dialect->puzzle_field ? "puzzle" : "solution");
  else if (find->flaw)
    describe_flaw(find, draft);
  else if (!found && !blame_short_link(&harvest->tree, find->puzzle, draft))
    describe_lack(harvest, find->puzzle, draft);
  draft->line = find->line;
  draft->carrier = CARRIER_FIND;
  const bool textless = find->flaw == FLAW_LATE_RULES || find->flaw == FLAW_TOO_LONG;
  draft->text = textless ? (Span){0, 0} : find->record->span;
  draft->puzzle_text = find->puzzle->span;
  draft->counted |= find->counted;
  if (find->solution && draft->side)
    read_solution(harvest, find->solution, draft);
  if (harvest->separating && find_is_entangled(find))
    harvest->verbatim = false;
  if (textless || has_rules_outside(harvest, find))
    pass_row(harvest, find);
  if (!textless && !harvest->verbatim && !stands_alone(harvest, find))
    make_text(harvest, find, draft);
  return true;
}
