/* The catalogue's contents, its classes and its miner. */
#include <string.h>

#include "catalog/catalog.h"
#include "oracle/classic/neighbours/neighbours.h"
#include "oracle/classic/solve.h"
#include "oracle/sat/sat_oracle.h"
#include "rules/board.h"
#include "symmetry/random_transform.h"
#include "symmetry/sparse_class.h"
#include "tests/support/kinds.h"
#include "tests/support/testing.h"

static minclue_catalog *new_catalog(bool with_built_in) {
  minclue_catalog *catalog;
  assert_int_equal(minclue_catalog_new(with_built_in, &catalog), MINCLUE_OK);
  return catalog;
}

static minclue_status add_grid(minclue_catalog *catalog, const uint8_t *grid, size_t *index) {
  minclue_board board;
  board_init(&board, classic_rules());
  memcpy(board.cells, grid, 81);
  return minclue_catalog_add_record(catalog, &(minclue_record){.board = &board}, NULL, index, NULL);
}

static void assert_unique_by_picosat(Oracle *judge, const uint8_t *grid) {
  oracle_load(judge, grid);
  assert_int_equal(oracle_probe(judge, &(Question){0}), PROBE_ONE);
}

static void built_in_puzzles_are_valid_and_distinct(void **state) {
  (void)state;
  minclue_catalog *built_in = new_catalog(true), *checked = new_catalog(false);
  Oracle *judge = sat_oracle_new(classic_rules());
  const size_t size = minclue_catalog_size(built_in);
  assert_true(size >= 25000);
  uint8_t grid[81];
  for (size_t index = 0; index < size; index++) {
    assert_int_equal(minclue_catalog_get(built_in, index, grid), MINCLUE_OK);
    assert_int_equal(add_grid(checked, grid, NULL), MINCLUE_OK);
    if (index % 500 == 0)
      assert_unique_by_picosat(judge, grid);
  }
  assert_int_equal(minclue_catalog_size(checked), size);
  assert_int_equal(minclue_catalog_get(built_in, size, grid), MINCLUE_BAD_ARGUMENT);
  assert_false(minclue_catalog_is_census(built_in));
  oracle_free(judge);
  minclue_catalog_free(built_in);
  minclue_catalog_free(checked);
}

static void no_disguise_makes_a_new_class(void **state) {
  (void)state;
  minclue_catalog *catalog = new_catalog(true);
  const size_t size = minclue_catalog_size(catalog);
  Random random = {1};
  for (size_t index = 0; index < size; index += 3) {
    uint8_t grid[81], disguised[81];
    const Transform disguise = random_transform((Box){3, 3}, &random);
    minclue_catalog_get(catalog, index, grid);
    transform_grid(&disguise, 9, grid, disguised);
    size_t found;
    assert_int_equal(add_grid(catalog, disguised, &found), MINCLUE_OK);
    assert_int_equal(found, index);
  }
  assert_int_equal(minclue_catalog_size(catalog), size);
  minclue_catalog_free(catalog);
}

/* There are no more real puzzles than the census has, so random boards take their place. */
static void a_full_catalogue_is_no_census_and_takes_no_more(void **state) {
  (void)state;
  minclue_catalog *catalog = new_catalog(false), *built_in = new_catalog(true);
  assert_true(catalog_prepare(catalog));
  Random random = {2};
  while (minclue_catalog_size(catalog) < CENSUS_SIZE) {
    SparseBoard clues = {.count = CLASSIC_MIN_CLUES};
    for (int i = 0; i < CLASSIC_MIN_CLUES; i++)
      clues.items[i] = packed_clue(4 * i + random_below(&random, 4), random_below(&random, 9));
    assert_int_equal(catalog_append(catalog, &clues, NULL), MINCLUE_OK);
  }
  assert_false(minclue_catalog_is_census(catalog));
  uint8_t grid[81];
  minclue_catalog_get(built_in, 0, grid);
  assert_int_equal(add_grid(catalog, grid, NULL), MINCLUE_INTERNAL_ERROR);
  assert_int_equal(minclue_catalog_size(catalog), CENSUS_SIZE);
  minclue_catalog_free(catalog);
  minclue_catalog_free(built_in);
}

typedef struct {
  Oracle *judge; /* or NULL */
  uint64_t class_sum;
  int count;
  uint64_t planted; /* a class to look out for */
  int planted_count;
} Harvest;

static void take_neighbour(void *context, const SparseBoard *clues) {
  Harvest *harvest = context;
  uint8_t grid[81];
  sparse_to_grid(clues, grid);
  if (harvest->judge && clues->count > CLASSIC_MIN_CLUES && harvest->count % 8 == 0)
    assert_unique_by_picosat(harvest->judge, grid);
  harvest->class_sum += sparse_class(clues);
  harvest->planted_count += sparse_class(clues) == harvest->planted;
  harvest->count++;
}

static void every_vector_width_finds_the_same_neighbours(void **state) {
  (void)state;
  minclue_catalog *catalog = new_catalog(true);
  Oracle *judge = sat_oracle_new(classic_rules());
  Harvest harvests[3] = {{.judge = judge}};
  for (size_t index = 0; index < 10; index++) {
    SparseBoard puzzle = catalog_puzzle(catalog, index * 700);
    uint8_t grid[81];
    sparse_to_grid(&puzzle, grid);
    assert_unique_by_picosat(judge, grid);
    const int blank = (int)((const uint8_t *)memchr(grid + 7 * index, 0, 18) - grid);
    puzzle.items[puzzle.count++] = packed_clue(blank, judge->solutions[0][blank] - 1);
    for (int simd = 0; simd < 3; simd++) {
      const SimdLevel level = processor_simd_level((minclue_simd)simd);
      SIMD_CHOOSE(level, neighbours_visit)
      (&(Neighbourhood){puzzle, 0, CLASSIC_MIN_CLUES}, take_neighbour, &harvests[simd]);
    }
  }
  assert_true(harvests[0].count > 10);
  assert_int_equal(harvests[0].class_sum, harvests[1].class_sum);
  assert_int_equal(harvests[0].class_sum, harvests[2].class_sum);
  oracle_free(judge);
  minclue_catalog_free(catalog);
}

/* A puzzle with one clue moved and another added is two clues for one away from where it was. */
static void finds_a_planted_neighbour(void **state) {
  (void)state;
  minclue_catalog *catalog = new_catalog(true);
  Oracle *oracle = oracle_new(classic_rules(), NULL);
  Random random = {3};
  int planted = 0, hits[3] = {0};
  while (planted < 30) {
    SparseBoard puzzle = catalog_puzzle(catalog, (size_t)random_below(&random, 25000));
    const uint64_t class = sparse_class(&puzzle);
    uint8_t grid[81], solution[81];
    classic_solve(&puzzle, SIMD_LEVEL_PORTABLE, solution);
    sparse_to_grid(&puzzle, grid);
    const int one = random_below(&random, 40), other = 40 + random_below(&random, 41);
    if (grid[one] || grid[other])
      continue;
    puzzle.items[random_below(&random, CLASSIC_MIN_CLUES)] = packed_clue(one, solution[one] - 1);
    puzzle.items[puzzle.count++] = packed_clue(other, solution[other] - 1);
    sparse_to_grid(&puzzle, grid);
    oracle_load(oracle, grid);
    if (oracle_probe(oracle, &(Question){0}) != PROBE_ONE)
      continue;
    planted++;
    for (int simd = 0; simd < 3; simd++) {
      Harvest harvest = {.planted = class};
      NeighboursFunction *visit =
          SIMD_CHOOSE(processor_simd_level((minclue_simd)simd), neighbours_visit);
      visit(&(Neighbourhood){puzzle, 0, CLASSIC_MIN_CLUES}, take_neighbour, &harvest);
      hits[simd] += harvest.planted_count > 0;
    }
  }
  /* Propagation alone misses the puzzles that need a guess. */
  for (int simd = 0; simd < 3; simd++)
    assert_in_range(hits[simd], 2 * planted / 3, planted);
  oracle_free(oracle);
  minclue_catalog_free(catalog);
}

static bool take_three(void *context, const uint8_t *grid) {
  Harvest *harvest = context;
  assert_int_equal(grid_clue_count(grid, 81), 17);
  assert_unique_by_picosat(harvest->judge, grid);
  return ++harvest->count < 3;
}

static void the_callback_stops_the_miner(void **state) {
  (void)state;
  minclue_catalog *catalog = new_catalog(false), *built_in = new_catalog(true);
  uint8_t grid[81];
  minclue_catalog_get(built_in, 0, grid);
  assert_int_equal(add_grid(catalog, grid, NULL), MINCLUE_OK);
  minclue_options *options;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_THREADS, 1);
  Harvest harvest = {.judge = sat_oracle_new(classic_rules())};
  assert_int_equal(minclue_catalog_mine(catalog, options, take_three, &harvest, NULL),
                   MINCLUE_STOPPED);
  assert_int_equal(harvest.count, 3);
  assert_int_equal(minclue_catalog_size(catalog), 4);
  oracle_free(harvest.judge);
  minclue_options_free(options);
  minclue_catalog_free(catalog);
  minclue_catalog_free(built_in);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(built_in_puzzles_are_valid_and_distinct),
      cmocka_unit_test(no_disguise_makes_a_new_class),
      cmocka_unit_test(a_full_catalogue_is_no_census_and_takes_no_more),
      cmocka_unit_test(every_vector_width_finds_the_same_neighbours),
      cmocka_unit_test(finds_a_planted_neighbour),
      cmocka_unit_test(the_callback_stops_the_miner),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
