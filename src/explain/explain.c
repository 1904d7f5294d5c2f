/* Finding a board's verdict, and running the study that goes with it. */
#include <stdlib.h>
#include <string.h>

#include "explain/rule_causes.h"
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
  minclue_breach *breaches;
  size_t breach_capacity;
  size_t *rules;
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

/* Each breach's givens follow the last one's in the second list. The first is found whatever the
 * time, so that the verdict has a cause. */
static minclue_status list_breaches(const Rules *rules, const uint8_t *givens,
                                    const Deadline *deadline, Explanation *explanation) {
  ClueList *list = &explanation->lists[1];
  size_t count = 0;
  bool stopped = false;
  for (size_t rule = 0; rule < rules->book.count && !stopped; rule++) {
    uint8_t left[MAX_CELLS], culprits[MAX_CELLS];
    memcpy(left, givens, sizeof left);
    while (explain_breach(rules, rule, left, culprits)) {
      if ((stopped = count && deadline_passed(deadline)))
        break;
      const size_t before = list->count;
      for (int cell = 0; cell < rules->cell_count; cell++)
        if (culprits[cell] && !append(list, clue_at(rules->side, cell, culprits[cell])))
          return MINCLUE_NO_MEMORY;
      if (!ARRAY_RESERVE(explanation->breaches, explanation->breach_capacity, count + 1))
        return MINCLUE_NO_MEMORY;
      explanation->breaches[count++] =
          (minclue_breach){rules->first_rule + rule, {NULL, list->count - before}};
    }
  }
  for (size_t i = 0, start = 0; i < count; start += explanation->breaches[i++].givens.count)
    explanation->breaches[i].givens.items = list->items + start;
  explanation->shown.breaches = explanation->breaches;
  explanation->shown.breach_count = count;
  return stopped ? MINCLUE_STOPPED : MINCLUE_OK;
}

static bool list_rules(const RuleStudy *study, Explanation *explanation, minclue_rules *shown) {
  const Rules *rules = study->rules;
  if (rules->book.count && !(explanation->rules = calloc(rules->book.count, sizeof(size_t))))
    return false;
  for (size_t i = 0; i < rules->book.count; i++)
    if (study->marked[i])
      explanation->rules[shown->count++] = rules->first_rule + i;
  shown->items = explanation->rules;
  return true;
}

/* The givens are cut down first, so that none is spare under all the rules either. */
static minclue_status study_unsolvable(RuleStudy *study, const uint8_t *givens, Oracle *oracle,
                                       uint32_t *core, uint32_t *remove, int *remove_lower_bound) {
  const Rules *rules = study->rules;
  uint8_t kept[MAX_CELLS] = {0};
  oracle_load(oracle, kept);
  /* Boxes alone can always be filled. */
  const Probe bare = rules->traits.lines_permutable
                         ? PROBE_ONE
                         : oracle_probe(oracle, &(Question){.one_is_enough = true});
  minclue_status status = probe_status(bare);
  for (int cell = 0; cell < rules->cell_count && bare != PROBE_NONE; cell++)
    core[cell] = status ? digit_bit(givens[cell]) : 0;
  *remove_lower_bound = bare != PROBE_NONE;
  if (bare == PROBE_ONE)
    status = explain_unsolvable(rules, givens, study->deadline, core, remove, remove_lower_bound);
  for (int cell = 0; cell < rules->cell_count; cell++)
    kept[cell] = core[cell] ? givens[cell] : 0;
  memset(study->marked, true, rules->book.count);
  return status ? status : explain_core_rules(study, kept);
}

static minclue_status study_board(RuleStudy *study, const uint8_t *givens, Oracle *oracle,
                                  Explanation *explanation) {
  const Rules *rules = study->rules;
  minclue_explanation *shown = &explanation->shown;
  uint32_t marks[MAX_CELLS] = {0};
  uint32_t remove[MAX_CELLS] = {0};
  minclue_clues *marked = &shown->core;

  oracle_load(oracle, givens);
  const Probe probe = oracle_probe(oracle, &(Question){0});
  minclue_status status = probe_status(probe);
  if (probe == PROBE_NONE) {
    shown->verdict = MINCLUE_UNSOLVABLE;
    status = study_unsolvable(study, givens, oracle, marks, remove, &shown->remove_lower_bound);
  } else if (probe == PROBE_ONE) {
    shown->verdict = MINCLUE_UNIQUE;
    marked = &shown->redundant;
    uint8_t solution[MAX_CELLS];
    memcpy(solution, oracle->solutions[0], sizeof solution);
    status = explain_redundant(rules, givens, oracle, marks);
    if (!status)
      status = explain_redundant_rules(study, givens, solution);
  } else if (probe == PROBE_TWO) {
    shown->verdict = MINCLUE_MULTIPLE;
    marked = &shown->open;
    status = explain_open(rules, givens, oracle, marks);
  }

  const bool listed =
      list_marks(rules, marks, &explanation->lists[0], marked) &&
      list_marks(rules, remove, &explanation->lists[1], &shown->remove) &&
      list_rules(study, explanation,
                 probe == PROBE_NONE ? &shown->core_rules : &shown->redundant_rules);
  return listed ? status : MINCLUE_NO_MEMORY;
}

static minclue_status fill(const minclue_board *board, const minclue_options *options,
                           Explanation *explanation) {
  const Deadline deadline = deadline_start(options);
  const Rules *rules = board->rules;
  if (rules_contradicted(rules, board->cells)) {
    if (!list_conflicts(rules, board->cells, &explanation->lists[0]))
      return MINCLUE_NO_MEMORY;
    explanation->shown.verdict = MINCLUE_CONTRADICTORY;
    explanation->shown.conflicts = view(&explanation->lists[0]);
    return list_breaches(rules, board->cells, &deadline, explanation);
  }
  Oracle *oracle = oracle_new(board->rules, options);
  if (!oracle)
    return MINCLUE_NO_MEMORY;
  oracle->deadline = &deadline;
  explanation->shown.verdict = MINCLUE_UNKNOWN;
  RuleStudy study = {rules, options, .deadline = &deadline};
  const minclue_status status = study_board(&study, board->cells, oracle, explanation);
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
  free(whole->breaches);
  free(whole->rules);
  free(whole);
}
