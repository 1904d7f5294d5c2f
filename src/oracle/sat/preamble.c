#include "oracle/sat/preamble.h"

#include <stdlib.h>
#include <string.h>

#include "rules/board.h"
#include "support/error.h"

void preamble_write(FILE *stream, const Rules *rules, const uint8_t *givens, size_t blocked_count) {
  const int side = rules->side;
  const StoredRules stored = rules_store(rules);
  char line[MAX_CELLS + 1];
  minclue_grid_line(givens, side, line);
  fprintf(stream, "c minclue formula, version %d\n", PREAMBLE_VERSION);
  fprintf(stream, "c board %s\n", line);
  fprintf(stream, "c box %dx%d\n", stored.box_rows, stored.box_columns);
  fprintf(stream, "c variant %s\n", stored.variant);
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
    snprintf(preamble->rules.variant, sizeof preamble->rules.variant, "%s", value);
  }
}

minclue_status preamble_board(const Preamble *preamble, minclue_board *board,
                              minclue_error *error) {
  if (!preamble->version)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula lacks the comments in which 'minclue cnf' records its board");
  if (preamble->version != PREAMBLE_VERSION)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula's version is not %d, which this release reads", PREAMBLE_VERSION);
  if (!stored_variant_is_known(preamble->rules.variant))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the formula's variant '%.40s' is not one that this release knows",
                preamble->rules.variant);
  const Rules *rules;
  const minclue_status status = rules_restore(&preamble->rules, &rules);
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (status)
    return FAIL(error, status, "the comment 'c box' is missing or damaged");
  board_init(board, rules);
  if (strlen(preamble->board) != (size_t)board->rules->cell_count ||
      !grid_from_line(preamble->board, board->rules->side, board->cells))
    return FAIL(error, MINCLUE_BAD_INPUT, "the comment 'c board' is missing or damaged");
  return MINCLUE_OK;
}
