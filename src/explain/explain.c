/* Finding a board's verdict, and running the study that goes with it. */
#include <stdlib.h>

#include "explain/causes.h"
#include "rules/board.h"
#include "support/array.h"
#include "support/error.h"

typedef struct {
  minclue_clue *items;
  size_t count, capacity;
} ClueList;

/* The public part comes first, so that either pointer gives the other. No verdict has more than two
 * lists. */
typedef struct {
  minclue_explanation shown;
  ClueList lists[2];
} Explanation;

static bool append(ClueList *list, minclue_clue clue) {
  if (!ARRAY_RESERVE(list->items, list->capacity, list->count + 1))
    return false;
  list->items[list->count++] = clue;
  return true;
}

static minclue_clues view(const ClueList *list) {
  return (minclue_clues){list->items, list->count};
}

static bool list_conflicts(const Rules *rules, const uint8_t *givens, ClueList *list) {
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int other = cell + 1; givens[cell] && other < rules->cell_count; other++)
      if (givens[other] == givens[cell] && rules_keep_apart(rules, cell, other) &&
          !(append(list, clue_at(rules->side, cell, givens[cell])) &&
            append(list, clue_at(rules->side, other, givens[cell]))))
        return false;
  return true;
}

static bool list_marks(const Rules *rules, const uint32_t *marks, ClueList *list,
                       minclue_clues *shown) {
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (uint32_t digits = marks[cell]; digits; digits &= digits - 1)
      if (!append(list, clue_at(rules->side, cell, __builtin_ctz(digits) + 1)))
        return false;
  *shown = view(list);
  return true;
}

static minclue_status study(const Rules *rules, const uint8_t *givens, Oracle *oracle,
                            Explanation *explanation) {
  minclue_explanation *shown = &explanation->shown;
  uint32_t marks[MAX_CELLS] = {0};
  uint32_t remove[MAX_CELLS] = {0};
  minclue_clues *marked = &shown->core;
  oracle_load(oracle, givens);
  const Probe probe = oracle_probe(oracle, &(Question){0});
  minclue_status status = probe_status(probe);
  if (probe == PROBE_NONE) {
    shown->verdict = MINCLUE_UNSOLVABLE;
    shown->remove_lower_bound = 1;
    status = explain_unsolvable(rules, givens, oracle->deadline, marks, remove,
                                &shown->remove_lower_bound);
  } else if (probe == PROBE_ONE) {
    shown->verdict = MINCLUE_UNIQUE;
    marked = &shown->redundant;
    status = explain_redundant(rules, givens, oracle, marks);
  } else if (probe == PROBE_TWO) {
    shown->verdict = MINCLUE_MULTIPLE;
    marked = &shown->open;
    status = explain_open(rules, givens, oracle, marks);
  }
  const bool listed = list_marks(rules, marks, &explanation->lists[0], marked) &&
                      list_marks(rules, remove, &explanation->lists[1], &shown->remove);
  return listed ? status : MINCLUE_NO_MEMORY;
}

static minclue_status fill(const minclue_board *board, const minclue_options *options,
                           Explanation *explanation) {
  const Deadline deadline = deadline_start(options);
  const Rules *rules = board->rules;
  if (rules_find_clash(rules, board->cells, NULL)) {
    if (!list_conflicts(rules, board->cells, &explanation->lists[0]))
      return MINCLUE_NO_MEMORY;
    explanation->shown.verdict = MINCLUE_CONTRADICTORY;
    explanation->shown.conflicts = view(&explanation->lists[0]);
    return MINCLUE_OK;
  }
  Oracle *oracle = oracle_new(board->rules, options);
  if (!oracle)
    return MINCLUE_NO_MEMORY;
  oracle->deadline = &deadline;
  explanation->shown.verdict = MINCLUE_UNKNOWN;
  const minclue_status status = study(rules, board->cells, oracle, explanation);
  oracle_free(oracle);
  return status;
}

minclue_status minclue_explain(const minclue_board *board, const minclue_options *options,
                               minclue_explanation **explanation, minclue_error *error) {
  *explanation = NULL;
  Explanation *result = calloc(1, sizeof *result);
  if (!result)
    return FAIL_MEMORY(error);
  const minclue_status status = fill(board, options, result);
  if (status == MINCLUE_OK || status == MINCLUE_STOPPED) {
    result->shown.complete = status == MINCLUE_OK;
    *explanation = &result->shown;
    return MINCLUE_OK;
  }
  minclue_explanation_free(&result->shown);
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  return FAIL(error, status, "two checks disagree about why this board has no solution");
}

void minclue_explanation_free(minclue_explanation *explanation) {
  Explanation *whole = (Explanation *)explanation;
  if (!whole)
    return;
  free(whole->lists[0].items);
  free(whole->lists[1].items);
  free(whole);
}
