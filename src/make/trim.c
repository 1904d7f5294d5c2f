/* Trimming is the search for hints, with the solution fixed and only the givens' cells allowed.
 *
 * A given that the whole puzzle cannot spare is in every unique part of it. So the search starts
 * from those, and chooses among the rest. Under a symmetry the same goes for groups. */
#include "make/trim.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/spare.h"
#include "rules/census.h"
#include "search/answer.h"
#include "search/searcher.h"
#include "support/error.h"
#include "support/options.h"
#include "support/random.h"
#include "support/statistics.h"

typedef struct {
  const minclue_options *asked;
  minclue_options options; /* of the search */
  Deadline deadline;
  Oracle *oracle;
  minclue_verdict verdict;
  minclue_board solution;
  Problem choices;           /* an empty board, on which the givens' groups are allowed */
  uint8_t puzzle[MAX_CELLS]; /* the givens that have not been dropped */
  minclue_board needed;      /* those of them that cannot go */
  int needed_count;
  bool stopped;
} Trim;

static void report_progress(void *context, const minclue_progress *of_search) {
  const Trim *trim = context;
  minclue_progress progress = *of_search;
  progress.lower_bound += trim->needed_count;
  progress.size += trim->needed_count;
  if (progress.upper_bound >= 0)
    progress.upper_bound += trim->needed_count;
  trim->asked->progress(trim->asked->progress_context, &progress);
}

/* The options that say what hints may be added mean nothing here. */
static void take_options(Trim *trim, const minclue_board *board) {
  minclue_options *options = &trim->options;
  *options = *trim->asked;
  options->all = options->evidence = false;
  options->checkpoint = NULL;
  options->rescue &= !options->quick; /* which holds no answer until it is done */
  options->solution = NULL;
  options->shard_index = options->shard_count = 0;
  memset(options->forbidden, 0, sizeof options->forbidden);
  options->allowed_length = (size_t)board->rules->cell_count;
  for (size_t cell = 0; cell < options->allowed_length; cell++)
    options->allowed[cell] = board->cells[cell];
  if (options->progress)
    minclue_options_on_progress(options, report_progress, trim);
}

/* Like all below, false when memory runs out. */
static bool find_verdict(Trim *trim, const minclue_board *board) {
  if (rules_contradicted(board->rules, board->cells)) {
    trim->verdict = MINCLUE_CONTRADICTORY;
    return true;
  }
  oracle_load(trim->oracle, board->cells);
  const Probe probe = oracle_probe(trim->oracle, &(Question){0});
  trim->verdict = probe == PROBE_ONE    ? MINCLUE_UNIQUE
                  : probe == PROBE_TWO  ? MINCLUE_MULTIPLE
                  : probe == PROBE_NONE ? MINCLUE_UNSOLVABLE
                                        : MINCLUE_UNKNOWN;
  trim->stopped = probe == PROBE_STOPPED;
  memcpy(trim->solution.cells, trim->oracle->solutions[0], (size_t)board->rules->cell_count);
  return probe != PROBE_NO_MEMORY;
}

static const uint16_t *cells_of(const Trim *trim, int group) {
  return trim->choices.cells + trim->choices.start[group];
}

static Probe probe_without(Trim *trim, int group) {
  const Probe probe =
      oracle_probe_without(trim->oracle, trim->puzzle, trim->solution.cells, cells_of(trim, group),
                           problem_group_size(&trim->choices, group));
  trim->stopped = probe == PROBE_STOPPED;
  return probe;
}

static bool find_needed(Trim *trim) {
  for (int group = 0; group < trim->choices.group_count && !trim->stopped; group++) {
    const Probe probe = probe_without(trim, group);
    if (probe == PROBE_NO_MEMORY)
      return false;
    for (int i = 0; probe == PROBE_TWO && i < problem_group_size(&trim->choices, group); i++) {
      const int cell = cells_of(trim, group)[i];
      trim->needed.cells[cell] = trim->puzzle[cell];
      trim->needed_count++;
    }
  }
  return true;
}

/* In a scattered order, since reading order would leave most clues at the bottom. */
static bool drop_spare(Trim *trim) {
  uint16_t groups[MAX_CELLS];
  int count = 0;
  for (int group = 0; group < trim->choices.group_count; group++)
    if (!trim->needed.cells[*cells_of(trim, group)])
      groups[count++] = (uint16_t)group;
  for (Random random = {0}; count && !trim->stopped;) {
    const int index = random_below(&random, count), group = groups[index];
    groups[index] = groups[--count];
    const Probe probe = probe_without(trim, group);
    if (probe == PROBE_NO_MEMORY)
      return false;
    for (int i = 0; probe == PROBE_ONE && i < problem_group_size(&trim->choices, group); i++)
      trim->puzzle[cells_of(trim, group)[i]] = 0;
  }
  return true;
}

static minclue_ending ending_of(const Trim *trim) {
  return trim->stopped ? deadline_ending(&trim->deadline) : MINCLUE_FINISHED;
}

static minclue_status search_from(Trim *trim, minclue_searcher *searcher,
                                  const minclue_board *start, minclue_answer **answer,
                                  minclue_error *error) {
  trim->options.solution = &trim->solution;
  options_shorten(&trim->options, trim->deadline.end - clock_seconds());
  return searcher_run(searcher, start, &trim->options, answer, error);
}

static minclue_status drop_answer(minclue_answer **answer, minclue_status failure) {
  minclue_answer_free(*answer);
  *answer = NULL;
  return failure;
}

/* The search has nothing to add to a unique puzzle, but PicoSAT still confirms it. */
static minclue_status confirm_quick(Trim *trim, minclue_searcher *searcher, minclue_answer **result,
                                    minclue_error *error) {
  minclue_board start = trim->needed;
  memcpy(start.cells, trim->puzzle, sizeof start.cells);
  const minclue_status status = search_from(trim, searcher, &start, result, error);
  if (status)
    return status;
  minclue_answer *answer = *result;
  if (answer->hint_count)
    return drop_answer(result, FAIL(error, MINCLUE_INTERNAL_ERROR,
                                    "PicoSAT rejects a puzzle that was thought unique"));
  if (trim->stopped)
    answer->ending = ending_of(trim);
  /* Needed givens that do not make a puzzle need at least one more. */
  answer->lower_bound =
      memcmp(trim->puzzle, trim->needed.cells, sizeof trim->puzzle) != 0 && !trim->stopped;
  if (start.rules->traits.classic && !trim->options.exhaustive &&
      trim->needed_count + answer->lower_bound < CLASSIC_MIN_CLUES) {
    answer->lower_bound = CLASSIC_MIN_CLUES - trim->needed_count;
    answer->basis = MINCLUE_BASIS_THEOREM;
  }
  return MINCLUE_OK;
}

/* Turns an answer about adding to the needed givens into one about keeping the board's. */
static bool restate(const Trim *trim, const minclue_board *board, Answer *answer) {
  minclue_answer *view = &answer->view;
  memcpy(answer->board.cells, board->cells, sizeof board->cells);
  view->verdict = trim->verdict;
  view->lower_bound += trim->needed_count;
  if (!view->found)
    return true;
  free(answer->sets);
  view->hints = answer->sets = calloc((size_t)board->rules->cell_count, sizeof *answer->sets);
  view->hint_count = 0;
  for (int cell = 0; answer->sets && cell < board->rules->cell_count; cell++)
    if (answer->puzzle[cell])
      answer->sets[view->hint_count++] = clue_at(board->rules->side, cell, answer->puzzle[cell]);
  view->proven = view->hint_count == view->lower_bound;
  return answer->sets;
}

static minclue_status answer_with_verdict(const Trim *trim, const minclue_board *board,
                                          minclue_answer **result, minclue_error *error) {
  Answer *answer = answer_without_hints(board, trim->verdict);
  if (!answer)
    return FAIL_MEMORY(error);
  answer->view.ending = ending_of(trim);
  answer->view.impossible = trim->verdict == MINCLUE_UNIQUE && !trim->stopped;
  *result = &answer->view;
  return MINCLUE_OK;
}

static minclue_status work(Trim *trim, minclue_searcher *searcher, const minclue_board *board,
                           minclue_answer **answer, minclue_error *error) {
  if (!find_verdict(trim, board))
    return FAIL_MEMORY(error);
  if (trim->verdict != MINCLUE_UNIQUE)
    return answer_with_verdict(trim, board, answer, error);
  const minclue_status status = problem_init(&trim->choices, &trim->needed, &trim->options, error);
  if (status)
    return status;
  /* Givens whose mates are blank cannot stay, and the rest may be too few. */
  problem_fill(&trim->choices, trim->solution.cells, trim->puzzle);
  if (memcmp(trim->puzzle, board->cells, (size_t)board->rules->cell_count) != 0) {
    const Probe probe =
        oracle_probe_without(trim->oracle, trim->puzzle, trim->solution.cells, NULL, 0);
    trim->stopped = probe == PROBE_STOPPED;
    if (probe != PROBE_ONE)
      return probe == PROBE_NO_MEMORY ? FAIL_MEMORY(error)
                                      : answer_with_verdict(trim, board, answer, error);
  }
  const bool quick = trim->options.quick;
  if (!find_needed(trim) || (quick && !drop_spare(trim)))
    return FAIL_MEMORY(error);
  const minclue_status searched = quick ? confirm_quick(trim, searcher, answer, error)
                                        : search_from(trim, searcher, &trim->needed, answer, error);
  if (*answer && !restate(trim, board, (Answer *)*answer))
    return drop_answer(answer, FAIL_MEMORY(error));
  return searched;
}

minclue_status trim_run(minclue_searcher *searcher, const minclue_board *board,
                        const minclue_options *options, minclue_answer **answer,
                        minclue_error *error) {
  *answer = NULL;
  const double start = clock_seconds();
  Trim trim = {.asked = options,
               .deadline = deadline_start(options),
               .oracle = oracle_new(board->rules, options),
               .solution = *board,
               .needed = *board};
  if (!trim.oracle)
    return FAIL_MEMORY(error);
  trim.oracle->deadline = &trim.deadline;
  memset(trim.needed.cells, 0, sizeof trim.needed.cells);
  take_options(&trim, board);
  const minclue_status status = work(&trim, searcher, board, answer, error);
  if (*answer) {
    statistics_add(&((Answer *)*answer)->statistics, &trim.oracle->statistics);
    (*answer)->seconds = clock_seconds() - start;
  }
  problem_release(&trim.choices);
  oracle_free(trim.oracle);
  return status;
}

minclue_status minclue_trim(const minclue_board *board, const minclue_options *options,
                            minclue_answer **answer, minclue_error *error) {
  *answer = NULL;
  minclue_searcher *searcher;
  if (minclue_searcher_new(options, &searcher))
    return FAIL_MEMORY(error);
  const minclue_status status =
      trim_run(searcher, board, options_or_defaults(options), answer, error);
  minclue_searcher_free(searcher);
  return status;
}
