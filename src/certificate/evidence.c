#include "certificate/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "rules/board.h"
#include "rules/stored.h"
#include "support/error.h"
#include "text/json_document.h"
#include "text/json_writer.h"

static bool write_pairs(JsonWriter *json, const Evidence *evidence, const Deadline *deadline) {
  const size_t cells = (size_t)evidence->rules->cell_count;
  json_break_line(json);
  json_open_list(json, "pairs");
  for (size_t i = 0; i < evidence->pair_count; i++) {
    if (deadline_passed_at(deadline, i, PAIRS_BETWEEN_POLLS))
      return false;
    json_break_line(json);
    json_open_list(json, NULL);
    json_put_grid(json, NULL, evidence->pairs + 2 * i * cells, evidence->rules->side);
    json_put_grid(json, NULL, evidence->pairs + (2 * i + 1) * cells, evidence->rules->side);
    json_close(json);
  }
  json_break_line(json);
  json_close(json);
  return true;
}

static void write_rules(JsonWriter *json, const Rules *rules) {
  json_break_line(json);
  json_open_list(json, "rules");
  for (size_t i = 0; i < rules->statement_count; i++) {
    json_break_line(json);
    json_put_string(json, NULL, rules->statements[i]);
  }
  json_break_line(json);
  json_close(json);
}

bool evidence_write(FILE *stream, const Evidence *evidence, const Deadline *deadline) {
  const Rules *rules = evidence->rules;
  const StoredVariant variant = stored_variant_of(rules);
  JsonWriter json = {0};
  json_start(&json, stream);
  json_open_object(&json, NULL);
  json_put_integer(&json, "version", variant == STORED_LISTED ? EVIDENCE_VERSION : 1);
  json_put_grid(&json, "board", evidence->board, evidence->rules->side);
  json_break_line(&json);
  json_open_object(&json, "box");
  json_put_integer(&json, "rows", rules->box.rows);
  json_put_integer(&json, "columns", rules->box.columns);
  json_close(&json);
  json_put_string(&json, "variant", stored_variant_name(variant));
  if (variant == STORED_LISTED)
    write_rules(&json, rules);
  json_break_line(&json);
  json_put_clues(&json, "hints", evidence->hints, (size_t)evidence->hint_count);
  json_break_line(&json);
  json_put_grid(&json, "solution", evidence->solution, evidence->rules->side);
  const bool whole = !evidence->has_pairs || write_pairs(&json, evidence, deadline);
  json_finish(&json);
  return whole;
}

/* Fields may come in any order, so the first grid settles the side. */
typedef struct {
  JsonDocument document;
  Evidence *evidence;
  unsigned seen; /* a bit for each EvidenceField */
  int version, side, box[2];
  const Node *rules; /* to version 1, an unknown field like any other */
  StoredRules stored;
} Reader;

enum { KEY_BYTES = 16, MOST_DIGITS = 7 };

/* Only the first fault is kept, so the reader may go on past one. Yields false. */
static bool fail(Reader *reader, const Node *node, const char *cause) {
  Source *source = &reader->document.source;
  return !source->status && SOURCE_FAIL(source, node->line, node->column, "%s", cause);
}

static bool expect(Reader *reader, const Node *node, NodeKind kind) {
  static const char CAUSES[][32] = {[NODE_WORD] = "expected a small whole number",
                                    [NODE_STRING] = "expected a string",
                                    [NODE_LIST] = "expected '['",
                                    [NODE_OBJECT] = "expected '{'"};
  return node->kind == kind || fail(reader, node, CAUSES[kind]);
}

static int read_number(Reader *reader, const Node *node) {
  const Text text = node_text(&reader->document.tree, node);
  int number = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (i == MOST_DIGITS || text.bytes[i] < '0' || text.bytes[i] > '9')
      return fail(reader, node, "expected a small whole number");
    number = number * 10 + text.bytes[i] - '0';
  }
  return expect(reader, node, NODE_WORD) ? number : 0;
}

static bool read_grid(Reader *reader, const Node *node, uint8_t *grid) {
  for (int side = 1; !reader->side && side <= MAX_SIDE; side++)
    if ((uint32_t)(side * side) == node->length)
      reader->side = side;
  if (!expect(reader, node, NODE_STRING))
    return false;
  if (!node->length || node->length != (uint32_t)(reader->side * reader->side))
    return fail(reader, node, "this grid has the wrong number of cells");
  return grid_from_line(node_text(&reader->document.tree, node).bytes, reader->side, grid) ||
         fail(reader, node, "this grid has a cell that is neither '.' nor one of its digits");
}

/* The index of the field's name among the names, or `count`. A name may come only once. */
static int find_key(Reader *reader, const Node *field, const char (*names)[KEY_BYTES], int count,
                    unsigned *seen) {
  const Text key = node_name(&reader->document.tree, field);
  int index = 0;
  while (index < count &&
         (key.length != strlen(names[index]) || memcmp(key.bytes, names[index], key.length) != 0))
    index++;
  if (index < count && (*seen >> index & 1))
    fail(reader, field, "this field is given twice");
  *seen |= 1U << index;
  return index;
}

/* An object of numbers; those that are absent stay as they were. */
static void read_numbers(Reader *reader, const Node *object, const char (*names)[KEY_BYTES],
                         int count, int *numbers) {
  unsigned seen = 0;
  expect(reader, object, NODE_OBJECT);
  EACH_CHILD (field, object) {
    const int index = find_key(reader, field, names, count, &seen);
    if (index < count)
      numbers[index] = read_number(reader, field);
  }
}

static void read_hints(Reader *reader, const Node *list) {
  static const char NAMES[][KEY_BYTES] = {"x", "y", "digit"};
  Evidence *evidence = reader->evidence;
  expect(reader, list, NODE_LIST);
  EACH_CHILD (hint, list) {
    int numbers[3] = {0};
    read_numbers(reader, hint, NAMES, 3, numbers);
    if (evidence->hint_count < MAX_CELLS)
      evidence->hints[evidence->hint_count++] = (minclue_clue){numbers[0], numbers[1], numbers[2]};
    else
      fail(reader, hint, "there are more hints than cells");
  }
}

static bool read_pair(Reader *reader, const Node *pair) {
  Evidence *evidence = reader->evidence;
  uint8_t *grid =
      evidence->storage + 2 * evidence->pair_count++ * (size_t)(reader->side * reader->side);
  if (pair->kind != NODE_LIST || pair->count != 2)
    return fail(reader, pair, "a pair must have two grids");
  return read_grid(reader, pair + 1, grid) && read_grid(reader, pair + 2, grid + pair[1].length);
}

static bool read_pairs(Reader *reader, const Node *list) {
  Evidence *evidence = reader->evidence;
  if (reader->document.source.status || !expect(reader, list, NODE_LIST))
    return false;
  /* A grid takes as many bytes as its text does. */
  evidence->pairs = evidence->storage = malloc(span_length(list->span));
  evidence->has_pairs = true;
  if (!evidence->storage)
    return source_fail_memory(&reader->document.source);
  EACH_CHILD (pair, list) {
    if (!read_pair(reader, pair))
      return false;
  }
  return true;
}

static void read_variant(Reader *reader, const Node *node) {
  const Text text = node_text(&reader->document.tree, node);
  reader->stored.variant = stored_variant_named(text.bytes, text.length);
  if (reader->stored.variant == STORED_UNKNOWN)
    fail(reader, node, "the variant must be \"classic\", \"x\" or \"listed\"");
}

static void read_rules(Reader *reader, const Node *list) {
  expect(reader, list, NODE_LIST);
  EACH_CHILD (item, list) {
    const Text text = node_text(&reader->document.tree, item);
    if (expect(reader, item, NODE_STRING))
      stored_add(&reader->stored, text.bytes, text.length, true);
  }
}

typedef enum {
  VERSION,
  BOARD,
  HINTS,
  SOLUTION,
  PAIRS,
  BOX,
  VARIANT,
  RULES,
  FIELD_COUNT
} EvidenceField;
static const char FIELDS[][KEY_BYTES] = {"version", "board", "hints",   "solution",
                                         "pairs",   "box",   "variant", "rules"};

static void read_field(Reader *reader, const Node *field) {
  static const char BOX_FIELDS[][KEY_BYTES] = {"rows", "columns"};
  switch (find_key(reader, field, FIELDS, FIELD_COUNT, &reader->seen)) {
  case VERSION:
    reader->version = read_number(reader, field);
    if (reader->version < 1 || reader->version > EVIDENCE_VERSION)
      fail(reader, field, "this release reads only evidence of version 1 or 2");
    break;
  case BOARD: read_grid(reader, field, reader->evidence->board); break;
  case HINTS: read_hints(reader, field); break;
  case SOLUTION: read_grid(reader, field, reader->evidence->solution); break;
  case PAIRS: read_pairs(reader, field); break;
  case BOX: read_numbers(reader, field, BOX_FIELDS, 2, reader->box); break;
  case VARIANT: read_variant(reader, field); break;
  case RULES: reader->rules = field; break;
  default: break;
  }
}

static minclue_status check_ranges(Reader *reader, minclue_error *error) {
  Evidence *evidence = reader->evidence;
  const unsigned seen = reader->seen;
  for (int field = VERSION; field <= SOLUTION; field++)
    if (!(seen >> field & 1))
      return FAIL(error, MINCLUE_BAD_INPUT, "the field \"%s\" is missing", FIELDS[field]);
  const int side = reader->side;
  Box usual = {0};
  box_for_side(side, &usual);
  const int rows = reader->stored.box_rows = (seen >> BOX & 1) ? reader->box[0] : usual.rows;
  const int columns = reader->stored.box_columns =
      (seen >> BOX & 1) ? reader->box[1] : usual.columns;
  if (!box_is_valid(rows, columns) || rows * columns != side)
    return FAIL(error, MINCLUE_BAD_INPUT, "\"box\" does not suit a board of side %d", side);
  const minclue_status status = rules_restore(&reader->stored, &evidence->rules, error);
  if (status)
    return status;
  for (int i = 0; i < evidence->hint_count; i++) {
    const minclue_clue hint = evidence->hints[i];
    if (!hint.x || !hint.y || !hint.digit || hint.x > side || hint.y > side || hint.digit > side)
      return FAIL(error, MINCLUE_BAD_INPUT, "hint %d needs an x, a y and a digit from 1 to %d",
                  i + 1, side);
  }
  return MINCLUE_OK;
}

minclue_status evidence_read(FILE *stream, Evidence *evidence, const Deadline *deadline,
                             minclue_error *error) {
  *evidence = (Evidence){0};
  Reader reader = {.evidence = evidence};
  const Node *object =
      json_document_read(&reader.document, (Bytes){.stream = stream, .deadline = deadline});
  if (object)
    EACH_CHILD (field, object) {
      read_field(&reader, field);
    }
  if (reader.rules && reader.version > 1)
    read_rules(&reader, reader.rules);
  minclue_status status = json_document_close(&reader.document, error);
  if (status == MINCLUE_OK)
    status = check_ranges(&reader, error);
  stored_release(&reader.stored);
  return status;
}

void evidence_release(Evidence *evidence) {
  rules_release(evidence->rules);
  free(evidence->storage);
}
