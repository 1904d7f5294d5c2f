/* The caller's options, as the library sees them. */
#ifndef MINCLUE_SUPPORT_OPTIONS_H
#define MINCLUE_SUPPORT_OPTIONS_H

#include "minclue.h"

struct minclue_options {
  minclue_engine engine;
  minclue_simd simd;
  minclue_method method;
  int threads;
  uint64_t memory_mib, limit, seed;
  double time_limit;
  bool time_limit_given;

  int box_rows, box_columns; /* 0 when the input decides */
  bool diagonals;
  unsigned variants; /* as in rules/variants.h */
  int region_side;   /* 0 without regions */
  int8_t regions[MINCLUE_MAX_CELLS];
  const char *alphabet, *format, *puzzle_field, *solution_field;

  bool exhaustive, all, evidence;
  minclue_symmetry symmetry;
  bool forbidden[MINCLUE_MAX_SIDE][MINCLUE_MAX_SIDE]; /* [row][column], from 0 */
  bool allowed[MINCLUE_MAX_CELLS];                    /* by cell */
  size_t allowed_length;                              /* 0 when any cell is */
  const minclue_board *solution;
  const minclue_catalog *catalog;
  const char *checkpoint;
  int shard_index, shard_count; /* the index is from 1; both are 0 without shards */
  bool keep_solution, quick, look_ahead, rescue;

  int grade, most_clues;
  bool pattern[MINCLUE_MAX_CELLS]; /* by cell */
  size_t pattern_length;           /* 0 without a pattern */

  minclue_progress_callback *progress;
  void *progress_context;
  minclue_cancel_callback *cancel;
  void *cancel_context;
  minclue_catalog_callback *find_catalog;
  void *catalog_context;
};

enum { MAX_THREADS = 1024, MOST_THREADS_A_CORE = 4, MAX_SHARDS = 65536, DEFAULT_TIME_LIMIT = 3300 };

const minclue_options *options_or_defaults(const minclue_options *options);
int options_thread_count(const minclue_options *options);
/* Leaves only so much of the time limit, if there is one; at least an instant. */
void options_shorten(minclue_options *options, double seconds);

#endif
