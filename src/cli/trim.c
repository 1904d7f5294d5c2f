/* minclue trim: the fewest givens to keep. */
#include <inttypes.h>

#include "cli/answers.h"
#include "cli/searching.h"
#include "cli/unproven.h"
#include "text/json_writer.h"

static void print_json(const char *name, const minclue_outcome *outcome) {
  const minclue_answer *answer = outcome->answer;
  JsonWriter *json = output_json_begin(name, outcome->record, outcome->verdict);
  if (!answer) {
    json_finish(json);
    return;
  }
  if (answer->found) {
    const int side = minclue_board_side(answer->board);
    json_put_grid(json, "puzzle", answer->puzzle, side);
    json_put_integer(json, "clues", answer->hint_count);
    json_put_integer(json, "lower_bound", answer->lower_bound);
    json_put_truth(json, "proven", answer->proven);
    json_put_string(json, "basis", minclue_basis_name(answer->basis));
    json_put_grid(json, "solution", answer->solution, side);
  }
  if (answer->impossible)
    json_put_truth(json, "impossible", true);
  answer_finish_json(json, answer);
}

static ExitStatus print_puzzle(const Arguments *arguments, const minclue_answer *answer) {
  const int side = minclue_board_side(answer->board);
  minclue_board *puzzle;
  if (minclue_board_copy(answer->board, &puzzle))
    return report_trouble("out of memory");
  for (int cell = 0; cell < side * side; cell++)
    minclue_board_set(puzzle,
                      (minclue_clue){cell % side + 1, cell / side + 1, answer->puzzle[cell]});
  const ExitStatus status = output_board(arguments, puzzle, NULL);
  minclue_board_free(puzzle);
  return status;
}

/* Lines and links follow each other bare, so that the output is a file of puzzles. */
static ExitStatus print_text(const Corpus *corpus, const minclue_outcome *outcome) {
  const Arguments *arguments = corpus->arguments;
  const bool has_heading = arguments->show == SHOW_HINTS || arguments->show == SHOW_GRID;
  if (has_heading && corpus_has_several(corpus, outcome))
    output_heading(corpus->name, outcome->record->line);
  if (arguments->show == SHOW_HINTS) {
    answer_print_clues(outcome->answer, outcome->answer->hints);
    return EXIT_YES;
  }
  if (!arguments->quiet)
    output_warn_of_lost_rules(arguments, "--print", corpus->name, outcome->record->line,
                              outcome->answer->board);
  return print_puzzle(arguments, outcome->answer);
}

static ExitStatus judge_answer(const Corpus *corpus, uint64_t line, const minclue_answer *answer) {
  if (answer->proven ||
      (corpus->arguments->quick && answer->found && answer->ending == MINCLUE_FINISHED))
    return EXIT_YES;
  if (answer->found || answer->ending != MINCLUE_FINISHED) {
    unproven_report_trim(corpus->arguments, corpus->name, line, answer);
    return EXIT_STOPPED;
  }
  const minclue_verdict verdict = answer->verdict;
  report_note("%s:%" PRIu64 ": cannot be trimmed: %s", corpus->name, line,
              verdict == MINCLUE_UNIQUE
                  ? "the givens that fit the symmetry leave several solutions; 'minclue hints "
                    "--symmetry' adds the others' mates"
              : verdict == MINCLUE_MULTIPLE
                  ? "it is not unique, but has several solutions; 'minclue hints' adds clues"
                  : "it is not unique, but has no solution; 'minclue explain' shows why");
  return EXIT_NO;
}

static ExitStatus print_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  const Arguments *arguments = corpus->arguments;
  const minclue_answer *answer = outcome->answer;
  ExitStatus status = EXIT_YES;
  corpus_drain(corpus);
  if (answer)
    searching_note(corpus->context, answer);
  if (arguments->records)
    status = corpus_put_record(corpus, outcome->record, answer ? answer->puzzle : NULL, NULL);
  else if (arguments->json && (answer || !outcome->refusal))
    print_json(corpus->name, outcome);
  else if (answer && answer->found)
    status = print_text(corpus, outcome);
  if (answer)
    status = exit_worst(status, judge_answer(corpus, outcome->record->line, answer));
  return outcome->refusal
             ? searching_report_failure(corpus->name, outcome->record, true, outcome->refusal)
             : status;
}

ExitStatus command_trim(const Arguments *arguments) {
  minclue_options_set(arguments->options, MINCLUE_OPTION_QUICK, arguments->quick);
  minclue_options_set(arguments->options, MINCLUE_OPTION_LOOK_AHEAD,
                      arguments->show == SHOW_HINTS || arguments->show == SHOW_GRID);
  Searching searching;
  ExitStatus status = searching_start(&searching, arguments, MINCLUE_TASK_TRIM, print_outcome);
  if (!status)
    status = corpus_run_all(&searching.corpus);
  return searching_finish(&searching, status);
}
