/* minclue hints: the fewest clues to add. */
#include <inttypes.h>

#include "cli/answers.h"
#include "cli/duration.h"
#include "cli/side_files.h"
#include "cli/unproven.h"
#include "support/statistics.h"

typedef struct {
  const Arguments *arguments;
  SideFiles side_files;
  minclue_searcher *searcher;
  minclue_statistics statistics; /* over all the boards so far */
} Run;

static void show_progress(void *context, const minclue_progress *progress) {
  const Run *run = context;
  const bool forecast = progress->seconds_left >= 0;
  char bounds[48];
  if (progress->upper_bound < 0)
    snprintf(bounds, sizeof bounds, "no answer yet, lower bound %d", progress->lower_bound);
  else
    snprintf(bounds, sizeof bounds, "bounds %d to %d", progress->lower_bound,
             progress->upper_bound);
  report_progress(run->arguments, "%s; ruling out size %d: %.1f%% done, %s left", bounds,
                  progress->size, 100 * progress->share_done,
                  forecast ? duration_of(progress->seconds_left).text : "unknown time");
}

static ExitStatus certify(const Arguments *arguments, const minclue_answer *answer) {
  minclue_error error;
  if (!answer->found) {
    report_note("there is no answer, so no certificate was written");
    return EXIT_YES;
  }
  if (minclue_certificate_write(arguments->certificate, answer, &error))
    return report_error(NULL, &error);
  if (!answer->has_pairs)
    report_note(
        "the certificate shows uniqueness only: pairs and minimal.cnf are left out, since %s",
        !answer->proven                         ? "the answer is not proven minimal"
        : answer->basis != MINCLUE_BASIS_SEARCH ? "the bound was not reached by search"
        : arguments->narrowed                   ? "a flag narrows the problem"
                                                : "they exceed the limits on time, memory or size");
  return EXIT_YES;
}

static ExitStatus answer_board(void *context, const char *name, const minclue_record *record,
                               bool several) {
  Run *run = context;
  const Arguments *arguments = run->arguments;
  minclue_answer *answer;
  minclue_error error;
  if (arguments->certificate && minclue_certificate_check_directory(arguments->certificate, &error))
    return report_error(NULL, &error);
  if (side_files_prepare(&run->side_files, record->board))
    return EXIT_TROUBLE;
  const minclue_status failed = minclue_searcher_run(run->searcher, record->board, &answer, &error);
  report_progress_end();
  if (failed) {
    error.line = several ? record->line : 0;
    return report_error(several ? name : NULL, &error);
  }
  statistics_add(&run->statistics, answer->statistics);
  ExitStatus status;
  if (arguments->shard) {
    status = answer->ending == MINCLUE_FINISHED ? EXIT_YES : EXIT_STOPPED;
    if (status)
      unproven_report(arguments, name, record->line, answer);
  } else {
    if (several && !arguments->json)
      output_heading(name, record->line);
    status = answer_print(arguments, name, record, answer);
  }
  if (arguments->certificate)
    status = exit_worst(status, certify(arguments, answer));
  minclue_answer_free(answer);
  return status;
}

static void report_statistics(const minclue_statistics *statistics) {
  report_note("nodes      %12" PRIu64, statistics->nodes);
  report_note("probes     %12" PRIu64, statistics->probes);
  report_note("twins      %12" PRIu64, statistics->twins);
  report_note("handovers  %12" PRIu64, statistics->handovers);
  report_note("judge      %12.3f s", statistics->judge_seconds);
  report_note("catalogue  %12.3f s", statistics->catalog_seconds);
  report_note("walk       %12.3f s", statistics->walk_seconds);
  report_note("proof      %12.3f s", statistics->proof_seconds);
  report_note("evidence   %12.3f s", statistics->evidence_seconds);
}

static const char *flag_for_one_board(const Arguments *arguments) {
  return arguments->solution      ? "--solution"
         : arguments->certificate ? "--certificate"
         : arguments->shard       ? "--shard"
         : arguments->checkpoint  ? "--checkpoint"
                                  : NULL;
}

ExitStatus command_hints(const Arguments *arguments) {
  Run run = {.arguments = arguments};
  if (arguments->progress)
    minclue_options_on_progress(arguments->options, show_progress, &run);
  ExitStatus status = side_files_read(&run.side_files, arguments);
  if (!status && minclue_searcher_new(arguments->options, &run.searcher))
    status = report_trouble("out of memory");
  const char *flag = flag_for_one_board(arguments);
  if (!status)
    status = flag ? input_only_board(arguments, flag, answer_board, &run)
                  : input_each_board(arguments, answer_board, &run);
  if (arguments->stats && run.searcher)
    report_statistics(&run.statistics);
  minclue_searcher_free(run.searcher);
  side_files_release(&run.side_files);
  return status;
}
