#include "rules/board.h"

#include <stdlib.h>
#include <string.h>

#include "rules/notation.h"
#include "support/error.h"

void board_init(minclue_board *board, const Rules *rules) {
  memset(board, 0, sizeof *board);
  board->rules = rules;
  for (uint8_t digit = 1; digit <= rules->side; digit++)
    minclue_grid_line(&digit, 1, board->symbols[digit - 1]);
}

minclue_status minclue_board_new(int box_rows, int box_columns, bool diagonals,
                                 minclue_board **board, minclue_error *error) {
  *board = NULL;
  if (!box_is_valid(box_rows, box_columns))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a box must have 4 to %d cells", MAX_SIDE);
  const Rules *rules = rules_new_usual((Box){(uint8_t)box_rows, (uint8_t)box_columns}, diagonals);
  *board = rules ? malloc(sizeof **board) : NULL;
  if (!*board) {
    rules_release(rules);
    return FAIL_MEMORY(error);
  }
  board_init(*board, rules);
  return MINCLUE_OK;
}

minclue_status minclue_board_copy(const minclue_board *board, minclue_board **copy) {
  *copy = malloc(sizeof **copy);
  if (!*copy)
    return MINCLUE_NO_MEMORY;
  **copy = *board;
  rules_retain(board->rules);
  return MINCLUE_OK;
}

void minclue_board_free(minclue_board *board) {
  if (board)
    rules_release(board->rules);
  free(board);
}

int minclue_board_side(const minclue_board *board) { return board->rules->side; }

const uint8_t *minclue_board_cells(const minclue_board *board) { return board->cells; }

minclue_status minclue_board_set(minclue_board *board, minclue_clue clue) {
  const int side = board->rules->side;
  if (clue.x < 1 || clue.x > side || clue.y < 1 || clue.y > side || clue.digit < 0 ||
      clue.digit > side)
    return MINCLUE_BAD_ARGUMENT;
  board->cells[clue_cell(side, clue)] = (uint8_t)clue.digit;
  return MINCLUE_OK;
}

const char *minclue_board_symbol(const minclue_board *board, int digit) {
  return digit >= 1 && digit <= board->rules->side ? board->symbols[digit - 1] : "";
}

minclue_status minclue_board_add_rules(minclue_board *board, const char *statements,
                                       minclue_error *error) {
  RuleBook book;
  const Rules *rules = NULL;
  minclue_status status = book_copy(&book, &board->rules->book)
                              ? notation_read(&book, statements, strlen(statements), error)
                              : FAIL_MEMORY(error);
  if (!status)
    status = rules_new(&book, &rules, error);
  book_release(&book);
  if (!status) {
    rules_release(board->rules);
    board->rules = rules;
  }
  return status;
}

size_t minclue_board_rule_count(const minclue_board *board) {
  return board->rules->statement_count;
}

const char *minclue_board_rule(const minclue_board *board, size_t index) {
  return index < board->rules->statement_count ? board->rules->statements[index] : "";
}
