/* `minclue cnf`: one board as DIMACS or QDIMACS. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "support/array.h"
#include "support/deadline.h"
#include "support/options.h"

typedef struct {
  const Arguments *arguments;
  int side;
  uint8_t *blocked; /* grids, end to end */
  size_t blocked_count, capacity;
  bool out_of_memory, found;
} Job;

static size_t grid_bytes(const Job *job) { return (size_t)job->side * (size_t)job->side; }

static void block(Job *job, const uint8_t *grid) {
  const size_t used = job->blocked_count * grid_bytes(job);
  if (!ARRAY_RESERVE(job->blocked, job->capacity, used + grid_bytes(job))) {
    job->out_of_memory = true;
    return;
  }
  memcpy(job->blocked + used, grid, grid_bytes(job));
  job->blocked_count++;
}

static ExitStatus block_record(void *context, const char *name, const minclue_record *record,
                               bool several) {
  (void)several;
  Job *job = context;
  const uint8_t *grid = minclue_board_cells(record->board);
  if (minclue_board_side(record->board) != job->side || memchr(grid, 0, grid_bytes(job))) {
    report_note("%s:%" PRIu64 ": --block needs complete %dx%d grids", name, record->line, job->side,
                job->side);
    return EXIT_TROUBLE;
  }
  block(job, grid);
  return EXIT_YES;
}

static bool block_if_new(void *context, const uint8_t *solution) {
  Job *job = context;
  for (size_t i = 0; i < job->blocked_count; i++)
    if (memcmp(job->blocked + i * grid_bytes(job), solution, grid_bytes(job)) == 0)
      return true;
  block(job, solution);
  job->found = true;
  return false;
}

static ExitStatus block_a_solution(Job *job, const minclue_board *board) {
  uint64_t count;
  minclue_error error;
  const minclue_status status =
      minclue_count(board, job->arguments->options, block_if_new, job, &count, &error);
  if (job->found)
    return EXIT_YES;
  if (status == MINCLUE_STOPPED) {
    report_note("minclue: stopped before finding a solution to block");
    return EXIT_STOPPED;
  }
  if (status != MINCLUE_OK)
    return report_error(NULL, &error);
  report_note("minclue: there is no %ssolution to block, so the formula is unsatisfiable as it is",
              count ? "further " : "");
  return EXIT_YES;
}

static ExitStatus write_board(void *context, const char *name, const minclue_record *record,
                              bool several) {
  (void)name;
  (void)several;
  Job *job = context;
  const Arguments *arguments = job->arguments;
  const Deadline deadline = deadline_start(arguments->options);
  job->side = minclue_board_side(record->board);
  ExitStatus status = EXIT_YES;
  for (size_t i = 0; i < arguments->side_file_count && status == EXIT_YES; i++) {
    const Arguments file = input_redirect(arguments, &arguments->side_files[i], 1);
    /* A loop that solves and blocks starts with none. */
    if (!input_is_empty_file(file.files[0]))
      status = input_each_board(&file, block_record, job);
  }
  if (status == EXIT_YES && arguments->unique)
    status = block_a_solution(job, record->board);
  if (job->out_of_memory)
    return report_trouble("out of memory");
  if (status != EXIT_YES)
    return status;
  minclue_error error;
  minclue_options *options = arguments->options;
  options_shorten(options, deadline.end - clock_seconds());
  const minclue_status written =
      arguments->qbf >= 0
          ? minclue_qbf_write_timed(stdout, record->board, arguments->encoding, arguments->qbf,
                                    options, &error)
          : minclue_cnf_write_timed(stdout, record->board, arguments->encoding, job->blocked,
                                    job->blocked_count, options, &error);
  if (written == MINCLUE_OK)
    return EXIT_YES;
  return output_failed() ? EXIT_TROUBLE : report_failure(NULL, written, &error);
}

ExitStatus command_cnf(const Arguments *arguments) {
  if (arguments->qbf >= 0 && (arguments->side_file_count || arguments->unique))
    return report_trouble("--qbf does not go with %s", arguments->unique ? "--unique" : "--block");
  Job job = {.arguments = arguments};
  const ExitStatus status = input_only_board(arguments, "cnf", write_board, &job);
  free(job.blocked);
  return status;
}
