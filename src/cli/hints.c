/* minclue hints: the fewest clues to add. */
#include <inttypes.h>
#include <string.h>

#include "cli/answers.h"
#include "cli/searching.h"
#include "cli/unproven.h"
#include "text/json_writer.h"

static ExitStatus leave_alone(const Arguments *arguments, const char *name,
                              const minclue_record *record, minclue_verdict verdict) {
  if (arguments->json) {
    JsonWriter *json = output_json_begin(name, record, verdict);
    json_put_truth(json, "wrong_solution", true);
    json_finish(json);
  } else if (!arguments->records) {
    answer_print_lack(verdict);
  }
  const size_t side = (size_t)minclue_board_side(record->board);
  report_note("%s:%" PRIu64 ": left as it is: the stated solution is %s", name, record->line,
              memchr(record->solution, 0, side * side)
                  ? "no complete grid; an empty field would state none"
                  : "wrong");
  return EXIT_NO;
}

/* ---- Any number of boards ---- */

static ExitStatus print_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  const Arguments *arguments = corpus->arguments;
  const minclue_record *record = outcome->record;
  const minclue_answer *answer = outcome->answer;
  const bool several = corpus_has_several(corpus, outcome);
  corpus_drain(corpus);
  if (answer)
    searching_note(corpus->context, answer);
  if (arguments->records &&
      corpus_put_record(corpus, record, answer && answer->hint_count ? answer->puzzle : NULL, NULL))
    return EXIT_TROUBLE;
  if (outcome->refusal && !answer)
    return searching_report_failure(corpus->name, record, several, outcome->refusal);
  if (!record->board) {
    if (arguments->json)
      json_finish(output_json_record(corpus->name, record));
    return EXIT_TROUBLE;
  }
  if (several && !arguments->json && !arguments->records)
    output_heading(corpus->name, record->line);
  if (!answer)
    return leave_alone(arguments, corpus->name, record, outcome->verdict);
  const ExitStatus status = answer_print(arguments, corpus->name, record, answer);
  return outcome->refusal
             ? searching_report_failure(corpus->name, record, several, outcome->refusal)
             : status;
}

/* ---- The flags that take one board ---- */

static ExitStatus certify(const Arguments *arguments, const minclue_answer *answer) {
  minclue_error error;
  output_flush(); /* the answer need not wait for the files */
  if (!answer->found) {
    report_note("there is no answer, so no certificate was written");
    return EXIT_YES;
  }
  const minclue_status status =
      minclue_certificate_write_timed(arguments->certificate, answer, arguments->options, &error);
  if (status && status != MINCLUE_STOPPED)
    return report_error(NULL, &error);
  if (status || !answer->has_pairs)
    report_note(
        "the certificate shows uniqueness only: pairs and minimal.cnf are left out, since %s",
        !answer->proven                         ? "the answer is not proven minimal"
        : answer->basis != MINCLUE_BASIS_SEARCH ? "the bound was not reached by search"
        : arguments->narrowed                   ? "a flag narrows the problem"
                                                : "they exceed the limits on time, memory or size");
  return EXIT_YES;
}

/* Makes the stated solution the options' one. EXIT_NO if it is wrong. */
static ExitStatus keep_solution(Searching *searching, const minclue_record *record) {
  minclue_options *options = searching->corpus.arguments->options;
  minclue_board **grid = &searching->side_files.solution;
  const int side = minclue_board_side(record->board);
  if (minclue_board_copy(record->board, grid))
    return report_trouble("out of memory");
  for (int cell = 0; cell < side * side; cell++) {
    const int given = minclue_board_cells(record->board)[cell], digit = record->solution[cell];
    if (!digit || (given && given != digit) ||
        minclue_board_set(*grid, (minclue_clue){cell % side + 1, cell / side + 1, digit}))
      return EXIT_NO;
  }
  minclue_options_set_solution(options, *grid);
  minclue_verdict verdict;
  minclue_error error;
  if (minclue_check(*grid, NULL, &verdict, &error))
    return report_error(NULL, &error);
  return verdict == MINCLUE_UNIQUE ? EXIT_YES : EXIT_NO;
}

static ExitStatus prepare(Searching *searching, const char *name, const minclue_record *record) {
  const Arguments *arguments = searching->corpus.arguments;
  minclue_error error;
  if (arguments->certificate && minclue_certificate_check_directory(arguments->certificate, &error))
    return report_error(NULL, &error);
  const minclue_catalog *installed = minclue_catalog_is_of_use(record->board, arguments->options)
                                         ? side_files_installed(&searching->side_files)
                                         : NULL;
  if (installed)
    minclue_options_set_catalog(arguments->options, installed);
  if (arguments->progress)
    minclue_options_on_progress(arguments->options, searching->corpus.show_search, searching);
  const ExitStatus status =
      arguments->keep_solution && record->solution ? keep_solution(searching, record) : EXIT_YES;
  if (status != EXIT_NO)
    return status;
  minclue_verdict verdict;
  return minclue_check(record->board, arguments->options, &verdict, &error)
             ? report_error(NULL, &error)
             : leave_alone(arguments, name, record, verdict);
}

static ExitStatus answer_only_board(void *context, const char *name, const minclue_record *record,
                                    bool several) {
  Searching *searching = context;
  const Arguments *arguments = searching->corpus.arguments;
  ExitStatus status = prepare(searching, name, record);
  if (status)
    return status;
  minclue_answer *answer;
  minclue_error error;
  const minclue_status failure = minclue_hints(record->board, arguments->options, &answer, &error);
  if (!answer)
    return searching_report_failure(name, record, several, &error);
  searching_note(searching, answer);
  /* A shard leaves its answer to its checkpoint, if it can. */
  if (arguments->shard && !failure) {
    status = answer->ending == MINCLUE_FINISHED ? EXIT_YES : EXIT_STOPPED;
    if (status)
      unproven_report(arguments, name, record->line, answer);
  } else {
    status = answer_print(arguments, name, record, answer);
  }
  if (failure)
    status = searching_report_failure(name, record, several, &error);
  /* What a failure has cut short must not replace an earlier certificate. */
  if (arguments->certificate && (!failure || answer->has_pairs))
    status = exit_worst(status, certify(arguments, answer));
  minclue_answer_free(answer);
  return status;
}

static const char *flag_for_one_board(const Arguments *arguments) {
  return arguments->solution      ? "--solution"
         : arguments->certificate ? "--certificate"
         : arguments->shard       ? "--shard"
         : arguments->checkpoint  ? "--checkpoint"
                                  : NULL;
}

ExitStatus command_hints(const Arguments *arguments) {
  const char *flag = flag_for_one_board(arguments);
  if (flag && arguments->records)
    return report_trouble("--records does not go with %s", flag);
  minclue_options_set(arguments->options, MINCLUE_OPTION_KEEP_SOLUTION, arguments->keep_solution);
  /* Only headings need to know, and without them a pipe's first board is answered at once. */
  minclue_options_set(arguments->options, MINCLUE_OPTION_LOOK_AHEAD,
                      !arguments->json && !arguments->records);
  Searching searching;
  ExitStatus status = searching_start(&searching, arguments, MINCLUE_TASK_HINTS, print_outcome);
  if (!status)
    status = flag ? input_only_board(arguments, flag, answer_only_board, &searching)
                  : corpus_run_all(&searching.corpus);
  return searching_finish(&searching, status);
}
