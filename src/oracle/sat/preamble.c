#include "oracle/sat/preamble.h"

#include <stdlib.h>
#include <string.h>

#include "rules/board.h"
#include "support/error.h"

void preamble_write(FILE *stream, const Rules *rules, const uint8_t *givens, size_t blocked_count) {
  const int side = rules->side;
  const StoredVariant variant = stored_variant_of(rules);
  const bool listed = variant == STORED_LISTED;
  char line[MAX_CELLS + 1];
  minclue_grid_line(givens, side, line);
  fprintf(stream, "c minclue formula, version %d\n", listed ? PREAMBLE_VERSION : 1);
  fprintf(stream, "c board %s\n", line);
  fprintf(stream, "c box %dx%d\n", rules->box.rows, rules->box.columns);
  fprintf(stream, "c variant %s\n", stored_variant_name(variant));
  for (size_t i = 0; listed && i < rules->statement_count; i++)
    fprintf(stream, "c rule %s\n", rules->statements[i]);
  fprintf(stream, "c blocked %zu\n", blocked_count);
  fprintf(stream, "c digit d in column x, row y is variable ((y-1)*%d + (x-1))*%d + d\n", side,
          side);
}

/* What follows the key, or NULL when the comment has another. */
static const char *value_of(const char *comment, const char *key) {
  return strncmp(comment, key, strlen(key)) == 0 ? comment + strlen(key) : NULL;
}

/* -1 for a number that no field can hold. */
static int small_number(const char *text, char **end) {
  const unsigned long number = strtoul(text, end, 10);
  return number < 1000 ? (int)number : -1;
}

void preamble_visit(void *context, const char *comment) {
  Preamble *preamble = context;
  const char *value;
  if ((value = value_of(comment, "c minclue formula, version "))) {
    preamble->version = small_number(value, NULL);
  } else if ((value = value_of(comment, "c board ")) && !strchr(value, ' ')) {
    snprintf(preamble->board, sizeof preamble->board, "%s", value);
  } else if ((value = value_of(comment, "c box "))) {
    char *end;
    preamble->rules.box_rows = small_number(value, &end);
    preamble->rules.box_columns = *end == 'x' ? small_number(end + 1, NULL) : 0;
  } else if ((value = value_of(comment, "c blocked "))) {
    preamble->blocked_count = strtoul(value, NULL, 10);
  } else if ((value = value_of(comment, "c variant ")) && !strchr(value, ' ')) {
    snprintf(preamble->variant, sizeof preamble->variant, "%s", value);
    preamble->rules.variant = stored_variant_named(value, strlen(value));
  } else if ((value = value_of(comment, "c rule ")) && preamble->version > 1) {
    stored_add(&preamble->rules, value, strlen(value), true);
  }
}

minclue_status preamble_board(const Preamble *preamble, minclue_board *board,
                              minclue_error *error) {
  if (!preamble->version)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula lacks the comments in which 'minclue cnf' records its board");
  if (preamble->version < 1 || preamble->version > PREAMBLE_VERSION)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula's version is not 1 or %d, which this release reads", PREAMBLE_VERSION);
  if (preamble->rules.variant == STORED_UNKNOWN)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula's variant '%s' is not one that this release knows", preamble->variant);
  if (!box_is_valid(preamble->rules.box_rows, preamble->rules.box_columns))
    return FAIL(error, MINCLUE_BAD_INPUT, "the comment 'c box' is missing or damaged");
  const Rules *rules;
  const minclue_status status = rules_restore(&preamble->rules, &rules, error);
  if (status)
    return status;
  board_init(board, rules);
  if (strlen(preamble->board) != (size_t)board->rules->cell_count ||
      !grid_from_line(preamble->board, board->rules->side, board->cells))
    return FAIL(error, MINCLUE_BAD_INPUT, "the comment 'c board' is missing or damaged");
  return MINCLUE_OK;
}
