#include "symmetry/canonical.h"

#include "rules/board.h"
#include "support/error.h"
#include "symmetry/canonical/classic.h"
#include "symmetry/canonical/complete.h"
#include "symmetry/canonical/pattern.h"

bool canonical_applies(const Rules *rules) {
  return rules->traits.lines_permutable && rules->side <= CANONICAL_MAX_SIDE;
}

minclue_status canonical_refuse(const Rules *rules, minclue_error *error) {
  if (rules->side > CANONICAL_MAX_SIDE)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "a canonical form needs a board of at most %dx%d, not %dx%d", CANONICAL_MAX_SIDE,
                CANONICAL_MAX_SIDE, rules->side, rules->side);
  return FAIL(error, MINCLUE_BAD_INPUT,
              "a canonical form needs rows, columns and boxes alone, but this board has %s",
              rules->book.irregular ? "irregular regions" : "other rules");
}

void canonical_form(Box box, const uint8_t *grid, SimdLevel level, uint8_t *form) {
  if (box.rows != 3 || box.columns != 3)
    canonical_of_any(box, grid, form);
  else if (!canonical_of_complete(grid, form))
    SIMD_CHOOSE(level, canonical_of_classic)(grid, form);
}

minclue_status minclue_canon(const minclue_board *board, uint8_t *canonical, minclue_error *error) {
  if (!canonical_applies(board->rules))
    return canonical_refuse(board->rules, error);
  canonical_form(board->rules->box, board->cells, processor_simd_level(MINCLUE_SIMD_BEST),
                 canonical);
  return MINCLUE_OK;
}
