#include "cli/searching.h"

#include <inttypes.h>

#include "cli/duration.h"
#include "support/statistics.h"

static void show_progress(void *context, const minclue_progress *progress) {
  const Searching *searching = context;
  const bool forecast = progress->seconds_left >= 0;
  char bounds[48];
  if (progress->upper_bound < 0)
    snprintf(bounds, sizeof bounds, "no answer yet, lower bound %d", progress->lower_bound);
  else
    snprintf(bounds, sizeof bounds, "bounds %d to %d", progress->lower_bound,
             progress->upper_bound);
  report_progress(searching->corpus.arguments, "%s; ruling out size %d: %.1f%% done, %s left",
                  bounds, progress->size, 100 * progress->share_done,
                  forecast ? duration_of(progress->seconds_left).text : "unknown time");
}

ExitStatus searching_start(Searching *searching, const Arguments *arguments, minclue_task task,
                           OutcomePrinter *print) {
  corpus_init(&searching->corpus, arguments, task, print, searching);
  searching->corpus.show_search = show_progress;
  searching->statistics = (minclue_statistics){0};
  minclue_options_set(arguments->options, MINCLUE_OPTION_RESCUE, 1);
  minclue_options_on_catalog(arguments->options, side_files_installed, &searching->side_files);
  const ExitStatus status = side_files_read(&searching->side_files, arguments);
  searching->ready = !status;
  return status;
}

void searching_note(Searching *searching, const minclue_answer *answer) {
  report_progress_end();
  statistics_add(&searching->statistics, answer->statistics);
  searching->corpus.ended |= answer->ending == MINCLUE_CANCELLED;
}

ExitStatus searching_report_failure(const char *name, const minclue_record *record, bool several,
                                    const minclue_error *error) {
  minclue_error placed = *error;
  placed.line = several ? record->line : 0;
  return report_error(several ? name : NULL, &placed);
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

ExitStatus searching_finish(Searching *searching, ExitStatus status) {
  if (searching->corpus.arguments->stats && searching->ready)
    report_statistics(&searching->statistics);
  side_files_release(&searching->side_files);
  return exit_worst(status, searching->side_files.status);
}
