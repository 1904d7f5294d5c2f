/* The board that options alone describe. */
#include "rules/board.h"
#include "rules/variants.h"
#include "support/error.h"
#include "support/options.h"

static minclue_status choose_box(const minclue_options *options, Box *box, minclue_error *error) {
  *box = (Box){(uint8_t)options->box_rows, (uint8_t)options->box_columns};
  if (box->rows && options->region_side && box_side(*box) != options->region_side)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the regions have %d cells each, but a box has %d",
                options->region_side, box_side(*box));
  if (options->region_side)
    *box = box_squarest(options->region_side);
  if (box->rows ||
      box_for_side(options->pattern_length ? side_for_cells(options->pattern_length) : 9, box))
    return MINCLUE_OK;
  return FAIL(error, MINCLUE_BAD_ARGUMENT,
              "the pattern has %zu cells, which is no usual size; give the box or the regions",
              options->pattern_length);
}

static minclue_status write_book(RuleBook *book, const minclue_options *options,
                                 minclue_error *error) {
  Box box;
  minclue_status status = choose_box(options, &box, error);
  if (status)
    return status;
  book_begin(book, box);
  if (options->region_side) {
    int labels[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++)
      labels[cell] = (int)options->regions[cell];
    status = book_set_regions(book, labels, error);
  }
  const unsigned variants = options->variants | (options->diagonals ? VARIANT_X : 0);
  return status ? status : variants_add(book, variants, error);
}

minclue_status minclue_board_from_options(const minclue_options *options, minclue_board **board,
                                          minclue_error *error) {
  *board = NULL;
  RuleBook book = {0};
  const Rules *rules = NULL;
  minclue_status status = write_book(&book, options_or_defaults(options), error);
  if (!status)
    status = rules_new(&book, &rules, error);
  book_release(&book);
  if (status)
    return status;
  minclue_board empty;
  board_init(&empty, rules);
  status = minclue_board_copy(&empty, board) ? FAIL_MEMORY(error) : MINCLUE_OK;
  rules_release(rules);
  return status;
}
