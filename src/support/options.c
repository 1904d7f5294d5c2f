#include "support/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/processor.h"

static const minclue_options DEFAULTS = {
    .memory_mib = 1024, .time_limit = DEFAULT_TIME_LIMIT, .most_clues = MINCLUE_MAX_CELLS};

const minclue_options *options_or_defaults(const minclue_options *options) {
  return options ? options : &DEFAULTS;
}

/* Each thread must get its turn on a core to see that time is up, and has a share of the memory. So
 * more than a few for each core would only overrun the one and thin out the other. */
int options_thread_count(const minclue_options *options) {
  const int asked = options->threads;
  if (asked && asked <= MOST_THREADS_A_CORE)
    return asked;
  const int wanted = asked ? asked : MAX_THREADS;
  const int most = (asked ? MOST_THREADS_A_CORE : 1) * processor_core_count();
  return wanted < most ? wanted : most;
}

void options_shorten(minclue_options *options, double seconds) {
  if (options->time_limit > 0)
    options->time_limit = fmax(seconds, 1e-9);
}

minclue_status minclue_options_new(minclue_options **options) {
  *options = malloc(sizeof **options);
  if (!*options)
    return MINCLUE_NO_MEMORY;
  **options = DEFAULTS;
  return MINCLUE_OK;
}

void minclue_options_free(minclue_options *options) { free(options); }

static bool in_range(minclue_option option, uint64_t value) {
  switch (option) {
  case MINCLUE_OPTION_ENGINE: return value <= MINCLUE_ENGINE_BOTH;
  case MINCLUE_OPTION_SIMD: return value <= MINCLUE_SIMD_PORTABLE;
  case MINCLUE_OPTION_METHOD: return value <= MINCLUE_METHOD_SOLUTIONS;
  case MINCLUE_OPTION_THREADS: return value <= MAX_THREADS;
  case MINCLUE_OPTION_MEMORY: return value >= 1 && value <= SIZE_MAX >> 21;
  case MINCLUE_OPTION_SYMMETRY: return value <= MINCLUE_SYMMETRY_DIAGONAL;
  case MINCLUE_OPTION_GRADE:
  case MINCLUE_OPTION_CLUES: return value <= MINCLUE_MAX_CELLS;
  case MINCLUE_OPTION_LIMIT:
  case MINCLUE_OPTION_SEED: return true;
  case MINCLUE_OPTION_KEEP_SOLUTION:
  case MINCLUE_OPTION_QUICK:
  case MINCLUE_OPTION_LOOK_AHEAD:
  case MINCLUE_OPTION_RESCUE:
  case MINCLUE_OPTION_EXHAUSTIVE:
  case MINCLUE_OPTION_ALL:
  case MINCLUE_OPTION_EVIDENCE:
  case MINCLUE_OPTION_DIAGONALS: return value <= 1;
  }
  return false;
}

minclue_status minclue_options_set(minclue_options *options, minclue_option option,
                                   uint64_t value) {
  if (!in_range(option, value))
    return MINCLUE_BAD_ARGUMENT;
  switch (option) {
  case MINCLUE_OPTION_ENGINE: options->engine = (minclue_engine)value; break;
  case MINCLUE_OPTION_SIMD: options->simd = (minclue_simd)value; break;
  case MINCLUE_OPTION_METHOD: options->method = (minclue_method)value; break;
  case MINCLUE_OPTION_THREADS: options->threads = (int)value; break;
  case MINCLUE_OPTION_MEMORY: options->memory_mib = value; break;
  case MINCLUE_OPTION_LIMIT: options->limit = value; break;
  case MINCLUE_OPTION_EXHAUSTIVE: options->exhaustive = value; break;
  case MINCLUE_OPTION_ALL: options->all = value; break;
  case MINCLUE_OPTION_SYMMETRY: options->symmetry = (minclue_symmetry)value; break;
  case MINCLUE_OPTION_EVIDENCE: options->evidence = value; break;
  case MINCLUE_OPTION_DIAGONALS: options->diagonals = value; break;
  case MINCLUE_OPTION_SEED: options->seed = value; break;
  case MINCLUE_OPTION_KEEP_SOLUTION: options->keep_solution = value; break;
  case MINCLUE_OPTION_QUICK: options->quick = value; break;
  case MINCLUE_OPTION_LOOK_AHEAD: options->look_ahead = value; break;
  case MINCLUE_OPTION_RESCUE: options->rescue = value; break;
  case MINCLUE_OPTION_GRADE: options->grade = (int)value; break;
  case MINCLUE_OPTION_CLUES: options->most_clues = (int)value; break;
  }
  return MINCLUE_OK;
}

minclue_status minclue_options_set_time_limit(minclue_options *options, double seconds) {
  if (!isfinite(seconds) || seconds < 0)
    return MINCLUE_BAD_ARGUMENT;
  options->time_limit = seconds;
  options->time_limit_given = true;
  return MINCLUE_OK;
}

static bool fits_side(int value) { return value >= 1 && value <= MINCLUE_MAX_SIDE; }

minclue_status minclue_options_set_box(minclue_options *options, int rows, int columns) {
  if (!fits_side(rows) || !fits_side(columns) || !fits_side(rows * columns) || rows * columns < 4)
    return MINCLUE_BAD_ARGUMENT;
  options->box_rows = rows;
  options->box_columns = columns;
  return MINCLUE_OK;
}

minclue_status minclue_options_forbid(minclue_options *options, int x, int y) {
  if (!fits_side(x) || !fits_side(y))
    return MINCLUE_BAD_ARGUMENT;
  options->forbidden[y - 1][x - 1] = true;
  return MINCLUE_OK;
}

static minclue_status copy_map(bool *map, size_t *length, const bool *cells, size_t count) {
  if (cells && (!count || count > MINCLUE_MAX_CELLS))
    return MINCLUE_BAD_ARGUMENT;
  if (cells)
    memcpy(map, cells, count * sizeof *cells);
  *length = cells ? count : 0;
  return MINCLUE_OK;
}

minclue_status minclue_options_allow(minclue_options *options, const bool *cells, size_t count) {
  return copy_map(options->allowed, &options->allowed_length, cells, count);
}

minclue_status minclue_options_set_pattern(minclue_options *options, const bool *cells,
                                           size_t count) {
  return copy_map(options->pattern, &options->pattern_length, cells, count);
}

minclue_status minclue_options_set_shard(minclue_options *options, int index, int count) {
  if (index < 1 || index > count || count > MAX_SHARDS)
    return MINCLUE_BAD_ARGUMENT;
  options->shard_index = index;
  options->shard_count = count;
  return MINCLUE_OK;
}

void minclue_options_set_alphabet(minclue_options *options, const char *symbols) {
  options->alphabet = symbols;
}

void minclue_options_set_format(minclue_options *options, const char *name) {
  options->format = name;
}

void minclue_options_set_puzzle_field(minclue_options *options, const char *name) {
  options->puzzle_field = name;
}

void minclue_options_set_solution_field(minclue_options *options, const char *name) {
  options->solution_field = name;
}

void minclue_options_set_checkpoint(minclue_options *options, const char *path) {
  options->checkpoint = path;
}

void minclue_options_set_solution(minclue_options *options, const minclue_board *grid) {
  options->solution = grid;
}

void minclue_options_set_catalog(minclue_options *options, const minclue_catalog *catalog) {
  options->catalog = catalog;
}

void minclue_options_on_progress(minclue_options *options, minclue_progress_callback *callback,
                                 void *context) {
  options->progress = callback;
  options->progress_context = context;
}

void minclue_options_on_cancel(minclue_options *options, minclue_cancel_callback *callback,
                               void *context) {
  options->cancel = callback;
  options->cancel_context = context;
}

void minclue_options_on_catalog(minclue_options *options, minclue_catalog_callback *callback,
                                void *context) {
  options->find_catalog = callback;
  options->catalog_context = context;
}
