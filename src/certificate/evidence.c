#include "certificate/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "certificate/json.h"
#include "rules/board.h"
#include "rules/stored.h"
#include "support/array.h"
#include "support/error.h"

static void write_grid(FILE *stream, const char *before, const uint8_t *grid, int side) {
  char line[MAX_CELLS + 1];
  minclue_grid_line(grid, side, line);
  fprintf(stream, "%s\"%s\"", before, line);
}

void evidence_write(FILE *stream, const Evidence *evidence) {
  const Rules *rules = evidence->rules;
  const StoredRules stored = rules_store(rules);
  const int side = rules->side;
  fprintf(stream, "{\"version\":%d", EVIDENCE_VERSION);
  write_grid(stream, ",\"board\":", evidence->board, side);
  fprintf(stream, ",\n\"box\":{\"rows\":%d,\"columns\":%d},\"variant\":\"%s\",\n\"hints\":[",
          stored.box_rows, stored.box_columns, stored.variant);
  for (int i = 0; i < evidence->hint_count; i++) {
    const minclue_clue hint = evidence->hints[i];
    fprintf(stream, "%s{\"x\":%d,\"y\":%d,\"digit\":%d}", i ? "," : "", hint.x, hint.y, hint.digit);
  }
  write_grid(stream, "],\n\"solution\":", evidence->solution, side);
  if (evidence->has_pairs) {
    const size_t cells = (size_t)rules->cell_count;
    fputs(",\n\"pairs\":[", stream);
    for (size_t i = 0; i < evidence->pair_count; i++) {
      write_grid(stream, i ? ",\n[" : "\n[", evidence->pairs + 2 * i * cells, side);
      write_grid(stream, ",", evidence->pairs + (2 * i + 1) * cells, side);
      fputc(']', stream);
    }
    fputs("\n]", stream);
  }
  fputs("}\n", stream);
}

/* Fields may come in any order, so the first grid settles the side. */
typedef struct {
  Json json;
  Evidence *evidence;
  int side, box[2];
  StoredRules stored;
  size_t capacity;
} Reader;

enum { KEY_BYTES = 16 };

static void read_grid(Reader *reader, uint8_t *grid) {
  char line[MAX_CELLS + 1];
  const size_t length = json_string(&reader->json, line, sizeof line);
  for (int side = 1; !reader->side && side <= MAX_SIDE; side++)
    if ((size_t)side * (size_t)side == length)
      reader->side = side;
  if (!length || length != (size_t)reader->side * (size_t)reader->side)
    json_fail(&reader->json, "this grid has the wrong number of cells");
  else if (!grid_from_line(line, reader->side, grid))
    json_fail(&reader->json, "this grid has a cell that is neither '.' nor one of its digits");
}

/* The index of the key among the names, or `count`. A name may come only once. */
static int find_key(Json *json, const char *key, const char (*names)[KEY_BYTES], int count,
                    unsigned *seen) {
  int index = 0;
  while (index < count && strcmp(key, names[index]) != 0)
    index++;
  if (index < count && (*seen >> index & 1))
    json_fail(json, "this field is given twice");
  *seen |= 1U << index;
  return index;
}

/* An object of numbers; those that are absent stay as they were. */
static void read_numbers(Json *json, const char (*names)[KEY_BYTES], int count, int *numbers) {
  char key[KEY_BYTES];
  unsigned seen = 0;
  for (size_t i = 0; json_member(json, i, key, sizeof key); i++) {
    const int index = find_key(json, key, names, count, &seen);
    if (index < count)
      numbers[index] = json_number(json);
    else
      json_skip_value(json);
  }
}

static void read_hints(Json *json, Evidence *evidence) {
  static const char NAMES[][KEY_BYTES] = {"x", "y", "digit"};
  for (size_t i = 0; json_item(json, i); i++) {
    int numbers[3] = {0};
    read_numbers(json, NAMES, 3, numbers);
    if (i < MAX_CELLS)
      evidence->hints[evidence->hint_count++] = (minclue_clue){numbers[0], numbers[1], numbers[2]};
    else
      json_fail(json, "there are more hints than cells");
  }
}

static void read_pair(Reader *reader) {
  Json *json = &reader->json;
  Evidence *evidence = reader->evidence;
  const size_t used = 2 * evidence->pair_count++ * (size_t)(reader->side * reader->side);
  if (!ARRAY_RESERVE(evidence->storage, reader->capacity, used + 2 * (size_t)MAX_CELLS)) {
    json->status = FAIL_MEMORY(json->error);
    return;
  }
  evidence->pairs = evidence->storage;
  size_t count = 0;
  for (; count <= 2 && json_item(json, count); count++)
    if (count < 2)
      read_grid(reader, evidence->storage + used + count * (size_t)(reader->side * reader->side));
  if (count != 2)
    json_fail(json, "a pair must have two grids");
}

static void read_variant(Json *json, StoredRules *stored) {
  const size_t length = json_string(json, stored->variant, sizeof stored->variant);
  if (!length || !stored_variant_is_known(stored->variant))
    json_fail(json, "the variant must be \"classic\" or \"x\"");
}

typedef enum { VERSION, BOARD, HINTS, SOLUTION, PAIRS, BOX, VARIANT, FIELD_COUNT } Field;
static const char FIELDS[][KEY_BYTES] = {"version", "board", "hints",  "solution",
                                         "pairs",   "box",   "variant"};

static void read_field(Reader *reader, Field field) {
  static const char BOX_FIELDS[][KEY_BYTES] = {"rows", "columns"};
  Json *json = &reader->json;
  switch (field) {
  case VERSION:
    if (json_number(json) != EVIDENCE_VERSION)
      json_fail(json, "this release reads only evidence of version 1");
    break;
  case BOARD: read_grid(reader, reader->evidence->board); break;
  case HINTS: read_hints(json, reader->evidence); break;
  case SOLUTION: read_grid(reader, reader->evidence->solution); break;
  case PAIRS:
    reader->evidence->has_pairs = true;
    for (size_t i = 0; json_item(json, i); i++)
      read_pair(reader);
    break;
  case BOX: read_numbers(json, BOX_FIELDS, 2, reader->box); break;
  case VARIANT: read_variant(json, &reader->stored); break;
  default: json_skip_value(json);
  }
}

static minclue_status check_ranges(Reader *reader, unsigned seen, minclue_error *error) {
  Evidence *evidence = reader->evidence;
  for (int field = VERSION; field <= SOLUTION; field++)
    if (!(seen >> field & 1))
      return FAIL(error, MINCLUE_BAD_INPUT, "the field \"%s\" is missing", FIELDS[field]);
  const int side = reader->side;
  Box usual = {0};
  box_for_side(side, &usual);
  const int rows = reader->stored.box_rows = (seen >> BOX & 1) ? reader->box[0] : usual.rows;
  const int columns = reader->stored.box_columns =
      (seen >> BOX & 1) ? reader->box[1] : usual.columns;
  const minclue_status status = rules_restore(&reader->stored, &evidence->rules);
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (status || rows * columns != side)
    return FAIL(error, MINCLUE_BAD_INPUT, "\"box\" does not suit a board of side %d", side);
  for (int i = 0; i < evidence->hint_count; i++) {
    const minclue_clue hint = evidence->hints[i];
    if (!hint.x || !hint.y || !hint.digit || hint.x > side || hint.y > side || hint.digit > side)
      return FAIL(error, MINCLUE_BAD_INPUT, "hint %d needs an x, a y and a digit from 1 to %d",
                  i + 1, side);
  }
  return MINCLUE_OK;
}

minclue_status evidence_read(FILE *stream, Evidence *evidence, minclue_error *error) {
  *evidence = (Evidence){0};
  Reader reader = {.evidence = evidence};
  json_init(&reader.json, stream, error);
  char key[KEY_BYTES];
  unsigned seen = 0;
  for (size_t i = 0; json_member(&reader.json, i, key, sizeof key); i++)
    read_field(&reader, (Field)find_key(&reader.json, key, FIELDS, FIELD_COUNT, &seen));
  const minclue_status status = json_finish(&reader.json);
  return status == MINCLUE_OK ? check_ranges(&reader, seen, error) : status;
}

void evidence_release(Evidence *evidence) {
  rules_release(evidence->rules);
  free(evidence->storage);
}
