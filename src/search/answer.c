#include "search/answer.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const Literal *literals;
  int size;
} Listed;

static int compare_sets(const void *a, const void *b) {
  const Listed *first = a;
  const Listed *second = b;
  for (int i = 0; i < first->size; i++)
    if (first->literals[i] != second->literals[i])
      return first->literals[i] - second->literals[i];
  return 0;
}

/* The first set, whose solution is known, and then the first `count` sets in order. */
static minclue_clue *list_clues(const Findings *findings, size_t count, int side) {
  Listed *listed = calloc(count + 1, sizeof *listed);
  minclue_clue *clues =
      listed ? calloc((count + 1) * (size_t)findings->size + 1, sizeof *clues) : NULL;
  if (clues) {
    for (size_t i = 0; i <= count; i++)
      listed[i] = (Listed){findings_set(findings, i ? i - 1 : 0), findings->size};
    qsort(listed + 1, count, sizeof *listed, compare_sets);
    minclue_clue *clue = clues;
    for (size_t i = 0; i <= count; i++)
      for (int j = 0; j < findings->size; j++)
        *clue++ = clue_at(side, literal_cell(side, listed[i].literals[j]),
                          literal_digit(side, listed[i].literals[j]));
  }
  free(listed);
  return clues;
}

static bool take_findings(Answer *answer, const Proof *proof, uint64_t limit) {
  const Findings *findings = &proof->findings;
  const size_t count = limit && limit < findings->count ? (size_t)limit : findings->count;
  answer->sets = list_clues(findings, count, proof->problem.rules->side);
  if (!answer->sets)
    return false;
  puzzle_from_hints(&proof->problem, findings->sets, findings->size, answer->puzzle);
  memcpy(answer->solution, findings->solution, sizeof answer->solution);

  minclue_answer *view = &answer->view;
  view->found = true;
  view->hint_count = findings->size;
  view->proven = view->hint_count == view->lower_bound;
  view->hints = answer->sets;
  view->puzzle = answer->puzzle;
  view->solution = answer->solution;
  if (proof->problem.all) {
    view->sets = answer->sets + findings->size;
    view->set_count = count;
    view->complete = proof_is_complete(proof) && count == findings->count;
  }
  return true;
}

Answer *answer_without_hints(const minclue_board *board, minclue_verdict verdict) {
  Answer *answer = calloc(1, sizeof *answer);
  if (!answer)
    return NULL;
  answer->board = *board;
  rules_retain(board->rules);
  answer->view = (minclue_answer){.board = &answer->board,
                                  .verdict = verdict,
                                  .seconds_to_prove = -1,
                                  .statistics = &answer->statistics};
  return answer;
}

Answer *answer_new(const Proof *proof, uint64_t limit) {
  Answer *answer = answer_without_hints(&proof->problem.board, proof->verdict);
  if (!answer)
    return NULL;
  const Bound bound = proof_lower_bound(proof);
  answer->view.impossible = proof_is_impossible(proof);
  answer->view.lower_bound = bound.hints;
  answer->view.basis = bound.basis;
  if (!proof->findings.count || take_findings(answer, proof, limit))
    return answer;
  minclue_answer_free(&answer->view);
  return NULL;
}

void minclue_answer_free(minclue_answer *answer) {
  Answer *whole = (Answer *)answer;
  if (!whole)
    return;
  rules_release(whole->board.rules);
  free(whole->sets);
  free(whole->pairs);
  free(whole->missing);
  free(whole);
}
