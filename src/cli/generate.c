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
} Generation;

/* Short enough to retype, and for any reader of JSON to keep exactly. */
static uint64_t fresh_seed(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  const uint64_t time = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
  return hash_mix(hash_mix(time) + (uint64_t)getpid()) % 1000000000000;
}

static void print_json(const Generation *generation, const minclue_board *puzzle,
                       const uint8_t *solution) {
  JsonWriter *json = output_json();
  output_json_board(json, "puzzle", puzzle);
  json_put_grid(json, "solution", solution, minclue_board_side(puzzle));
  json_put_integer(json, "clues", count_givens(puzzle));
  json_put_count(json, "seed", generation->seed);
  json_finish(json);
}

static ExitStatus print_text(const Generation *generation, const minclue_board *puzzle) {
  const Arguments *arguments = generation->arguments;
  const bool grid = arguments->show == SHOW_GRID;
  if (!arguments->quiet)
    output_warn_of_lost_rules(arguments, "--print", NULL, 0, puzzle);
  if (grid && generation->made)
    putchar('\n');
  return output_board(arguments, puzzle, NULL);
}

/* The seed is told once work has begun, so that a refusal stands alone. */
static void tell_seed(Generation *generation) {
  if (!generation->begun && !generation->arguments->seeded)
    report_note("seed %" PRIu64, generation->seed);
  generation->begun = true;
}

static bool print_puzzle(void *context, const minclue_board *puzzle, const uint8_t *solution) {
  Generation *generation = context;
  tell_seed(generation);
  report_progress_end();
  if (generation->arguments->json)
    print_json(generation, puzzle, solution);
  else
    generation->status = print_text(generation, puzzle);
  generation->made++;
  return !generation->status && !output_failed();
}

static void show_progress(void *context, const minclue_progress *progress) {
  Generation *generation = context;
  tell_seed(generation);
  output_flush();
  report_progress(generation->arguments, "%" PRIu64 " of %" PRIu64 " puzzles, %.0f s",
                  generation->made, generation->arguments->count, progress->seconds);
}

static ExitStatus generate(Generation *generation, const minclue_board *model) {
  const Arguments *arguments = generation->arguments;
  minclue_options_set(arguments->options, MINCLUE_OPTION_SEED, generation->seed);
  minclue_options_on_progress(arguments->options, show_progress, generation);
  minclue_error error;
  const minclue_status status = minclue_generate(model, arguments->count, arguments->options,
                                                 print_puzzle, generation, &error);
  minclue_options_on_progress(arguments->options, NULL, NULL);
  if (generation->status || output_failed())
    return EXIT_TROUBLE;
  if (status != MINCLUE_STOPPED)
    return status ? report_error(NULL, &error) : EXIT_YES;
  tell_seed(generation);
  report_note("minclue: %s after %" PRIu64 " of %" PRIu64 " puzzles",
              signals_interrupted() ? "interrupted" : "time limit reached", generation->made,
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
  Generation generation = {arguments, .seed = arguments->seeded ? arguments->seed : fresh_seed()};
  ExitStatus status = arguments->clue_pattern ? read_pattern(arguments) : EXIT_YES;
  if (status)
    return status;
  if (arguments->file_count) {
    Arguments input = *arguments;
    input.json = false; /* an unreadable board is no line of the output */
    return input_only_board(&input, "generate", generate_like, &generation);
  }
  minclue_board *model;
  minclue_error error;
  if (minclue_board_from_options(arguments->options, &model, &error))
    return report_error(NULL, &error);
  status = generate(&generation, model);
  minclue_board_free(model);
  return status;
}
