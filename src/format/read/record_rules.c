#include "format/read/record_rules.h"

#include "rules/variants.h"

static minclue_status check_flags(const RuleBook *book, const Dialect *dialect,
                                  minclue_error *error) {
  if (dialect->side && dialect->side != book->side)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "this board is %dx%d, against --box, --alphabet or --regions", book->side,
                book->side);
  if (dialect->regions && book->irregular &&
      memcmp(dialect->regions, book->regions, (size_t)book->side * (size_t)book->side) != 0)
    return FAIL(error, MINCLUE_BAD_INPUT, "this board has other regions than --regions");
  if (!dialect->regions && dialect->box.rows &&
      (book->irregular || !box_equal(dialect->box, book->box)))
    return FAIL(error, MINCLUE_BAD_INPUT, "this board has other boxes or regions than --box");
  return MINCLUE_OK;
}

static minclue_status apply_flags(RuleBook *book, const Dialect *dialect, bool diagonals,
                                  minclue_error *error) {
  int labels[MAX_CELLS];
  for (int cell = 0; dialect->regions && cell < book->side * book->side; cell++)
    labels[cell] = (int)dialect->regions[cell];
  const minclue_status status =
      dialect->regions ? book_set_regions(book, labels, error) : MINCLUE_OK;
  return status ? status
                : variants_add(book, dialect->variants | (diagonals ? VARIANT_X : 0), error);
}

minclue_status record_rules_set(RecordRules *current, Draft *draft, const Dialect *dialect) {
  const Box box =
      draft->box.rows && !dialect->box.rows ? draft->box : dialect_box(dialect, draft->side);
  /* A record nearly always has the rules of the one before. */
  if (!draft->ruled && current->reusable && box_equal(current->box, box) &&
      current->diagonals == draft->diagonals)
    return MINCLUE_OK;
  rules_release(current->rules);
  *current = (RecordRules){NULL, false, box, draft->diagonals};
  if (!draft->ruled)
    book_begin(&draft->book, box);
  minclue_status status =
      draft->ruled ? check_flags(&draft->book, dialect, &draft->fault) : MINCLUE_OK;
  if (!status)
    status = apply_flags(&draft->book, dialect, draft->diagonals, &draft->fault);
  if (!status)
    status = rules_new(&draft->book, &current->rules, &draft->fault);
  current->reusable = !status && !draft->ruled;
  if (status)
    draft->fault.line = draft->line;
  return status;
}

void record_rules_check_solution(RecordRules *current, const uint8_t *givens,
                                 const uint8_t *solution) {
  /* Nobody else has the rules yet. */
  RuleBook *book = &((Rules *)current->rules)->book;
  if (book->origin.text && !*book->warning &&
      !memchr(solution, 0, (size_t)book->side * (size_t)book->side) &&
      !rules_solved_by(current->rules, givens, solution))
    snprintf(book->warning, sizeof book->warning,
             "the stated solution does not fit the givens and the rules that were read");
}
