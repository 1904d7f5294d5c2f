/* minclue mini: the 4x4 checker, or one of its steps. */
#include <inttypes.h>

#include "cli/cli.h"
#include "text/json_writer.h"

typedef struct {
  const Arguments *arguments;
  const char *name;
  ExitStatus status;
} MiniRun;

static JsonWriter *begin_json(const MiniRun *run, const minclue_mini_item *item) {
  JsonWriter *json = output_json_source(run->name);
  json_put_count(json, "line", item->line);
  return json;
}

static ExitStatus show_error(const MiniRun *run, const minclue_mini_item *item,
                             const minclue_error *error) {
  if (run->arguments->json) {
    JsonWriter *json = begin_json(run, item);
    json_put_string(json, "error", error->message);
    json_finish(json);
  }
  return report_error(run->name, error);
}

/* `reason` says why the answer is false, and is NULL when it is true. */
static ExitStatus show_truth(const MiniRun *run, const minclue_mini_item *item, const char *key,
                             const char *reason) {
  if (run->arguments->json) {
    JsonWriter *json = begin_json(run, item);
    json_put_truth(json, key, !reason);
    if (reason)
      json_put_string(json, "reason", reason);
    json_finish(json);
  } else {
    puts(reason ? "false" : "true");
  }
  if (!reason)
    return EXIT_YES;
  report_note("%s:%" PRIu64 ": %s", run->name, item->line, reason);
  return EXIT_NO;
}

/* Without --json the lists are JSON all the same, with no object around them. */
static ExitStatus show_lists(const MiniRun *run, const minclue_mini_item *item, const char *key,
                             minclue_mini_grid lists) {
  JsonWriter bare = {0}, *json = &bare;
  if (run->arguments->json)
    json = begin_json(run, item);
  else
    json_start(json, stdout);
  json_open_list(json, run->arguments->json ? key : NULL);
  for (int row = 0; row < 4; row++) {
    json_open_list(json, NULL);
    for (const long long *number = lists.rows[row]; number < lists.rows[row] + 4; number++)
      if (*number >= MINCLUE_MINI_HUGE)
        json_put_digits(json, NULL, item->huge[*number - MINCLUE_MINI_HUGE]);
      else
        json_put_integer(json, NULL, *number);
    json_close(json);
  }
  json_finish(json);
  return EXIT_YES;
}

static ExitStatus show_different(const MiniRun *run, const minclue_mini_item *item) {
  if (minclue_mini_all_different(item->lists, item->list_count))
    return show_truth(run, item, "different", NULL);
  char reason[64] = "the list repeats a number";
  if (item->nested) {
    size_t index = 0;
    while (minclue_mini_different(item->lists[index]))
      index++;
    snprintf(reason, sizeof reason, "list %zu repeats a number", index + 1);
  }
  return show_truth(run, item, "different", reason);
}

static ExitStatus answer(const MiniRun *run, const minclue_mini_item *item) {
  const MiniStep step = run->arguments->step;
  if (step == STEP_DIFFERENT)
    return show_different(run, item);
  minclue_mini_grid grid;
  minclue_error error;
  if (minclue_mini_item_grid(item, &grid, &error) != MINCLUE_OK)
    return show_error(run, item, &error);
  if (step == STEP_COLUMNS)
    return show_lists(run, item, "columns", minclue_mini_columns(&grid));
  if (step == STEP_QUADRANTS)
    return show_lists(run, item, "quadrants", minclue_mini_quadrants(&grid));
  return show_truth(run, item, "valid", minclue_mini_check(&grid, &error) ? NULL : error.message);
}

static bool visit_item(void *context, const minclue_mini_item *item, const minclue_error *error) {
  MiniRun *run = context;
  run->status = exit_worst(run->status, error ? show_error(run, item, error) : answer(run, item));
  return !output_failed() && !signals_interrupted();
}

static ExitStatus check_file(const Arguments *arguments, const char *name) {
  FILE *stream = input_open(name);
  if (!stream)
    return EXIT_TROUBLE;
  MiniRun run = {arguments, name, EXIT_YES};
  minclue_error error;
  const minclue_status status = minclue_mini_read(stream, visit_item, &run, &error);
  input_close(stream);
  if (signals_interrupted())
    return exit_worst(run.status, EXIT_STOPPED);
  return status == MINCLUE_OK ? run.status : report_error(name, &error);
}

ExitStatus command_mini(const Arguments *arguments) {
  if (!arguments->file_count)
    return check_file(arguments, "-");
  ExitStatus status = EXIT_YES;
  for (size_t i = 0; i < arguments->file_count; i++) {
    status = exit_worst(status, check_file(arguments, arguments->files[i]));
    if (output_failed() || signals_interrupted())
      break;
  }
  return status;
}
