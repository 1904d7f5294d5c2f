/* A board: its rules, its digits, and the symbols that its author wrote them with. */
#ifndef MINCLUE_RULES_BOARD_H
#define MINCLUE_RULES_BOARD_H

#include "rules/rules.h"

enum { SYMBOL_BYTES = 5 }; /* one UTF-8 character or a decimal number, and a NUL */

/* A board from minclue_board_new or minclue_board_copy holds a reference to its rules. Any other,
 * a copy by assignment included, borrows them from whoever made it. */
struct minclue_board {
  const Rules *rules;
  uint8_t cells[MAX_CELLS];
  char symbols[MAX_SIDE][SYMBOL_BYTES]; /* by digit - 1 */
};

/* An empty board with the symbols 1-9, A-P. */
void board_init(minclue_board *board, const Rules *rules);

#endif
