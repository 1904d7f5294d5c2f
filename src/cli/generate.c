/* minclue generate: new puzzles. */
#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "cli/side_files.h"
#include "support/random.h"
#include "text/json_writer.h"

typedef struct {
  const Arguments *arguments;
  uint64_t seed, made;
  ExitStatus status; /* of printing */
  bool begun;
} GenerateRun;

/* Short enough to retype, and for any reader of JSON to keep exactly. */
static uint64_t fresh_seed(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  const uint64_t time = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
  return hash_mix(hash_mix(time) + (uint64_t)getpid()) % 1000000000000;
}

static void print_json(const GenerateRun *run, const minclue_board *puzzle,
                       const uint8_t *solution) {
  JsonWriter *json = output_json();
  output_json_board(json, "puzzle", puzzle);
  json_put_grid(json, "solution", solution, minclue_board_side(puzzle));
  json_put_integer(json, "clues", count_givens(puzzle));
  json_put_count(json, "seed", run->seed);
  json_finish(json);
}

static ExitStatus print_text(const GenerateRun *run, const minclue_board *puzzle) {
  const Arguments *arguments = run->arguments;
  const bool grid = arguments->show == SHOW_GRID;
  if (!arguments->quiet)
    output_warn_of_lost_rules(arguments, "--print", NULL, 0, puzzle);
  if (grid && run->made)
    putchar('\n');
  return output_board(arguments, puzzle, NULL);
}

/* The seed is told once work has begun, so that a refusal stands alone. */
static void tell_seed(GenerateRun *run) {
  if (!run->begun && !run->arguments->seeded)
    report_note("seed %" PRIu64, run->seed);
  run->begun = true;
}

static bool print_puzzle(void *context, const minclue_board *puzzle, const uint8_t *solution) {
  GenerateRun *run = context;
  tell_seed(run);
  report_progress_end();
  if (run->arguments->json)
    print_json(run, puzzle, solution);
  else
    run->status = print_text(run, puzzle);
  run->made++;
  return !run->status && !output_failed();
}

static void show_progress(void *context, const minclue_progress *progress) {
  GenerateRun *run = context;
  tell_seed(run);
  output_flush();
  report_progress(run->arguments, "%" PRIu64 " of %" PRIu64 " puzzles, %.0f s", run->made,
                  run->arguments->count, progress->seconds);
}

static ExitStatus generate(GenerateRun *run, const minclue_board *model) {
  const Arguments *arguments = run->arguments;
  minclue_options_set(arguments->options, MINCLUE_OPTION_SEED, run->seed);
  minclue_options_on_progress(arguments->options, show_progress, run);
  minclue_error error;
  const minclue_status status =
      minclue_generate(model, arguments->count, arguments->options, print_puzzle, run, &error);
  minclue_options_on_progress(arguments->options, NULL, NULL);
  if (run->status || output_failed())
    return EXIT_TROUBLE;
  if (status != MINCLUE_STOPPED)
    return status ? report_error(NULL, &error) : EXIT_YES;
  tell_seed(run);
  report_note("minclue: %s after %" PRIu64 " of %" PRIu64 " puzzles",
              signals_interrupted() ? "interrupted" : "time limit reached", run->made,
              arguments->count);
  return EXIT_STOPPED;
}

static ExitStatus generate_like(void *context, const char *name, const minclue_record *record,
                                bool several) {
  (void)name;
  (void)several;
  return generate(context, record->board);
}

static ExitStatus read_pattern(const Arguments *arguments) {
  minclue_cell_map map;
  const ExitStatus status =
      side_files_read_marks(arguments, "--pattern", "marks", arguments->clue_pattern, &map);
  if (!status)
    minclue_options_set_pattern(arguments->options, map.marked, map.count);
  return status;
}

ExitStatus command_generate(const Arguments *arguments) {
  GenerateRun run = {arguments, .seed = arguments->seeded ? arguments->seed : fresh_seed()};
  ExitStatus status = arguments->clue_pattern ? read_pattern(arguments) : EXIT_YES;
  if (status)
    return status;
  if (arguments->file_count) {
    Arguments input = *arguments;
    input.json = false; /* an unreadable board is no line of the output */
    return input_only_board(&input, "generate", generate_like, &run);
  }
  minclue_board *model;
  minclue_error error;
  if (minclue_board_from_options(arguments->options, &model, &error))
    return report_error(NULL, &error);
  status = generate(&run, model);
  minclue_board_free(model);
  return status;
}
