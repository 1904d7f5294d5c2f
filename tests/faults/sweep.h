/* Runs a scenario once for each allocation or thread start in it, with that one failing. */
#ifndef MINCLUE_TESTS_SWEEP_H
#define MINCLUE_TESTS_SWEEP_H

#include "minclue.h"
#include "tests/support/testing.h"

#define FOUR_CELLS_OPEN                                                                            \
  "51682794327839461534961587298.4.215646518923712.5.6489892743561634951728751268394"
#define SMALL_UNIQUE "1234341221434..."
#define SMALL_SPARSE "12..3..........."
#define SMALL_UNSOLVABLE "12.....3...4...."
/* With the diagonals, the first has 12 solutions and needs two hints. */
#define X_6X6_OPEN ".6.5.....6.......5............6...2."
#define X_6X6_UNIQUE ".6.53....6......45..5.6.......654.2."

enum { SCENE_STREAMS = 2 };

/* Whatever a scenario leaves here is released after it, however it ended. */
typedef struct {
  minclue_options *options; /* the defaults, on one thread */
  minclue_board *board, *other_board;
  minclue_reader *reader;
  minclue_searcher *searcher;
  minclue_answer *answer;
  minclue_explanation *explanation;
  minclue_formula *formula;
  minclue_catalog *catalog;
  FILE *streams[SCENE_STREAMS];
  minclue_error error;
} Scene;

/* Asserts that its results are right for as long as the library says MINCLUE_OK. */
typedef minclue_status Scenario(Scene *scene);

#define TRY(call)                                                                                  \
  do {                                                                                             \
    const minclue_status tried = (call);                                                           \
    if (tried != MINCLUE_OK)                                                                       \
      return tried;                                                                                \
  } while (0)

/* Into the scene's board, and its reader. */
minclue_status scene_parse(Scene *scene, const char *text);
minclue_status scene_open_text(Scene *scene, const char *text);
void scene_set(Scene *scene, minclue_option option, uint64_t value);
/* For the functions that have no `error` to fill in. */
minclue_status without_message(Scene *scene, minclue_status status);

typedef struct {
  Scenario *scenario;
  size_t stride; /* between the requests refused, unless MINCLUE_THOROUGH is set */
} Sweep;

/* A cmocka test that fails on a leak, on any error but that of a refused resource, or if a run that
 * succeeds leaves other text in its streams than one with nothing refused. Each run of the scenario
 * starts in an empty directory. */
void sweep_test(void **state);
#define SWEEP_SAMPLED(scenario, stride)                                                            \
  {                                                                                                \
#scenario, sweep_test, NULL, NULL, &(Sweep) { scenario, stride }                               \
  }
#define SWEEP(scenario) SWEEP_SAMPLED(scenario, 1)

#endif
