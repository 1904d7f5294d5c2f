/* Where each field of 1.0 lies. That differs between processors, so it is not recorded: the client
 * is compiled with both headers, and the two must agree. */
#include "client.h"

#define FIELD(type, field)                                                                         \
  printf(#type "." #field ": %zu bytes at %zu\n", sizeof(((type *)0)->field), offsetof(type, field))

/* Callers allocate these, pass them by value or step through arrays of them, so none may grow. */
static void show_fixed_sizes(void) {
  SHOW(sizeof(minclue_error));
  SHOW(sizeof(minclue_clue));
  SHOW(sizeof(minclue_clues));
  SHOW(sizeof(minclue_list));
  SHOW(sizeof(minclue_mini_grid));
  SHOW(sizeof(minclue_bingo_card));
}

/* NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers */
void show_layout(void) {
  show_fixed_sizes();
  FIELD(minclue_error, line);
  FIELD(minclue_error, column);
  FIELD(minclue_error, message);
  FIELD(minclue_clue, x);
  FIELD(minclue_clue, y);
  FIELD(minclue_clue, digit);
  FIELD(minclue_progress, lower_bound);
  FIELD(minclue_progress, upper_bound);
  FIELD(minclue_progress, size);
  FIELD(minclue_progress, share_done);
  FIELD(minclue_progress, seconds);
  FIELD(minclue_progress, seconds_left);
  FIELD(minclue_record, line);
  FIELD(minclue_record, board);
  FIELD(minclue_record, fault);
  FIELD(minclue_record, solution);
  FIELD(minclue_record, text);
  FIELD(minclue_record, text_length);
  FIELD(minclue_answer, board);
  FIELD(minclue_answer, verdict);
  FIELD(minclue_answer, ending);
  FIELD(minclue_answer, found);
  FIELD(minclue_answer, proven);
  FIELD(minclue_answer, impossible);
  FIELD(minclue_answer, hint_count);
  FIELD(minclue_answer, lower_bound);
  FIELD(minclue_answer, basis);
  FIELD(minclue_answer, hints);
  FIELD(minclue_answer, puzzle);
  FIELD(minclue_answer, solution);
  FIELD(minclue_answer, set_count);
  FIELD(minclue_answer, sets);
  FIELD(minclue_answer, complete);
  FIELD(minclue_answer, has_pairs);
  FIELD(minclue_answer, pair_count);
  FIELD(minclue_answer, pairs);
  FIELD(minclue_answer, census_would_help);
  FIELD(minclue_answer, seconds);
  FIELD(minclue_answer, seconds_to_prove);
  FIELD(minclue_answer, shard_count);
  FIELD(minclue_answer, missing_count);
  FIELD(minclue_answer, missing);
  FIELD(minclue_outcome, record);
  FIELD(minclue_outcome, verdict);
  FIELD(minclue_outcome, wrong_solution);
  FIELD(minclue_outcome, solution);
  FIELD(minclue_outcome, count);
  FIELD(minclue_outcome, complete);
  FIELD(minclue_clues, items);
  FIELD(minclue_clues, count);
  FIELD(minclue_explanation, verdict);
  FIELD(minclue_explanation, complete);
  FIELD(minclue_explanation, conflicts);
  FIELD(minclue_explanation, core);
  FIELD(minclue_explanation, remove);
  FIELD(minclue_explanation, open);
  FIELD(minclue_explanation, redundant);
  FIELD(minclue_explanation, remove_lower_bound);
  FIELD(minclue_list, items);
  FIELD(minclue_list, count);
  FIELD(minclue_mini_grid, rows);
  FIELD(minclue_mini_item, line);
  FIELD(minclue_mini_item, column);
  FIELD(minclue_mini_item, nested);
  FIELD(minclue_mini_item, lists);
  FIELD(minclue_mini_item, list_count);
  FIELD(minclue_mini_item, places);
  FIELD(minclue_mini_item, huge);
  FIELD(minclue_bingo_card, numbers);
  FIELD(minclue_bingo_card, winning);
  FIELD(minclue_bingo_card, winning_call);
}
/* NOLINTEND(bugprone-sizeof-expression) */
