/* `minclue catalog mine|verify|list|install|uninstall` */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/installed.h"
#include "support/array.h"
#include "text/json_writer.h"

typedef struct {
  const Arguments *arguments;
  minclue_catalog *catalog;
  uint64_t *lines; /* verify: where each class first stood */
  size_t line_capacity;
  uint64_t duplicates, bad, mined;
} Job;

static void print_puzzle(const Arguments *arguments, const uint8_t *grid) {
  if (arguments->json) {
    JsonWriter *json = output_json();
    json_put_grid(json, "board", grid, 9);
    json_finish(json);
    return;
  }
  char line[82];
  minclue_grid_line(grid, 9, line);
  puts(line);
}

static ExitStatus list(Job *job) {
  uint8_t grid[81];
  for (size_t index = 0; !output_failed(); index++) {
    if (minclue_catalog_get(job->catalog, index, grid) != MINCLUE_OK)
      return EXIT_YES;
    print_puzzle(job->arguments, grid);
  }
  return EXIT_TROUBLE;
}

static ExitStatus load(void *context, const char *name, minclue_reader *reader) {
  const Job *job = context;
  minclue_error error;
  const minclue_status status =
      minclue_catalog_add(job->catalog, reader, job->arguments->options, &error);
  return status == MINCLUE_OK        ? EXIT_YES
         : status == MINCLUE_STOPPED ? EXIT_STOPPED
                                     : report_error(name, &error);
}

/* Flushed at once, so that a killed run loses nothing. */
static bool print_mined(void *context, const uint8_t *grid) {
  Job *job = context;
  report_progress_end();
  print_puzzle(job->arguments, grid);
  output_flush();
  report_progress(job->arguments, "%" PRIu64 " new puzzles, %zu in all", ++job->mined,
                  minclue_catalog_size(job->catalog));
  return !output_failed();
}

static ExitStatus mine(Job *job, const Arguments *input) {
  /* The shell leaves the file empty on the first run of `mine FILE >> FILE`. */
  if (input && !input_is_empty_file(input->files[0])) {
    const ExitStatus loaded = input_each_reader(input, load, job);
    if (loaded != EXIT_YES)
      return loaded;
  }
  minclue_error error;
  const minclue_status status =
      minclue_catalog_mine(job->catalog, job->arguments->options, print_mined, job, &error);
  if (status != MINCLUE_OK && status != MINCLUE_STOPPED)
    return report_error(NULL, &error);
  if (output_failed())
    return EXIT_TROUBLE;
  if (!job->arguments->quiet)
    report_note("%" PRIu64 " new, %zu in all%s", job->mined, minclue_catalog_size(job->catalog),
                status == MINCLUE_OK ? ": every class that the census found" : "");
  return status == MINCLUE_OK ? EXIT_YES : EXIT_STOPPED;
}

/* Returns other than EXIT_YES only when the run cannot go on. */
static ExitStatus verify_record(Job *job, const char *name, const minclue_record *record) {
  const size_t known = minclue_catalog_size(job->catalog);
  if (!ARRAY_RESERVE(job->lines, job->line_capacity, known + 1))
    return report_trouble("out of memory");
  size_t index;
  minclue_error error;
  const minclue_status status =
      minclue_catalog_add_record(job->catalog, record, job->arguments->options, &index, &error);
  if (status != MINCLUE_OK) {
    job->bad++;
    const ExitStatus trouble = report_error(name, &error);
    return status == MINCLUE_BAD_INPUT ? EXIT_YES : trouble;
  }
  if (index == known) {
    job->lines[index] = record->line;
    return EXIT_YES;
  }
  job->duplicates++;
  if (!job->arguments->quiet)
    report_note("%s:%" PRIu64 ": the same puzzle as line %" PRIu64 ", up to symmetry", name,
                record->line, job->lines[index]);
  return EXIT_YES;
}

static void print_totals(const Job *job, const char *name, bool complete) {
  const size_t classes = minclue_catalog_size(job->catalog);
  const bool census = complete && !job->bad && minclue_catalog_is_census(job->catalog);
  report_progress_end();
  if (job->arguments->json) {
    JsonWriter *json = output_json_source(name);
    json_put_count(json, "classes", classes);
    json_put_count(json, "duplicates", job->duplicates);
    json_put_count(json, "errors", job->bad);
    json_put_truth(json, "census", census);
    json_put_truth(json, "complete", complete);
    json_finish(json);
    return;
  }
  printf("%zu%s\n", classes, complete ? "" : "+");
  output_flush();
  if (!job->arguments->quiet)
    report_note("classes: %zu, duplicates: %" PRIu64 ", errors: %" PRIu64 "; the census bound %s",
                classes, job->duplicates, job->bad, census ? "applies" : "does not apply");
}

static ExitStatus verify(void *context, const char *name, minclue_reader *reader) {
  Job *job = context;
  const minclue_record *record;
  minclue_error error;
  minclue_status status = MINCLUE_OK;
  while (!signals_interrupted() &&
         (status = minclue_reader_next(reader, &record, &error)) == MINCLUE_OK) {
    if (verify_record(job, name, record) != EXIT_YES)
      return EXIT_TROUBLE;
    report_progress(job->arguments, "%zu classes", minclue_catalog_size(job->catalog));
  }
  const bool complete = status == MINCLUE_END;
  if (!complete && !signals_interrupted())
    return report_error(name, &error);
  print_totals(job, name, complete);
  return job->bad ? EXIT_TROUBLE : complete ? EXIT_YES : EXIT_STOPPED;
}

ExitStatus command_catalog(const Arguments *arguments) {
  const char *action = arguments->files[0];
  const bool listing = strcmp(action, "list") == 0, removing = strcmp(action, "uninstall") == 0;
  const bool has_file = arguments->file_count > 1;
  if ((listing || removing) && has_file)
    return report_trouble("catalog %s takes no file", action);
  Arguments input = *arguments;
  input.files++;
  input.file_count--;
  if (removing)
    return installed_remove(arguments);
  if (strcmp(action, "install") == 0)
    return installed_replace(&input);
  Job job = {.arguments = arguments};
  if (minclue_catalog_new(listing, &job.catalog) != MINCLUE_OK)
    return report_trouble("out of memory");
  const ExitStatus status = listing                       ? list(&job)
                            : strcmp(action, "mine") == 0 ? mine(&job, has_file ? &input : NULL)
                                                          : input_each_reader(&input, verify, &job);
  free(job.lines);
  minclue_catalog_free(job.catalog);
  return status;
}
