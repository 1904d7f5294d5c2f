/* Saving and loading catalogues. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "catalog/built_in.h"
#include "catalog/catalog.h"
#include "catalog/saved.h"
#include "rules/board.h"
#include "support/random.h"
#include "tests/support/kinds.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

#define SAMPLE TEST_DATA "/catalog-saved-1"

static char text[SAVED_MAX_BYTES];

static minclue_catalog *load(const char *path) {
  minclue_catalog *catalog;
  assert_int_equal(minclue_catalog_load(path, &catalog, NULL), MINCLUE_OK);
  return catalog;
}

static size_t read_sample(void) {
  FILE *stream = fopen(SAMPLE, "rb");
  assert_non_null(stream);
  const size_t length = fread(text, 1, sizeof text, stream);
  fclose(stream);
  return length;
}

static bool parses(size_t length) {
  PackedList puzzles;
  bool census;
  return saved_parse(text, length, &puzzles, &census, NULL) == MINCLUE_OK;
}

static void version_1_is_read_and_written_as_it_was(void **state) {
  (void)state;
  minclue_catalog *catalog = load(SAMPLE);
  FILE *lines = fopen(TEST_DATA "/catalog.txt", "r");
  assert_non_null(lines);
  size_t count = 0;
  for (char expected[84], found[82]; fgets(expected, sizeof expected, lines); count++) {
    uint8_t grid[81];
    assert_int_equal(minclue_catalog_get(catalog, count, grid), MINCLUE_OK);
    minclue_grid_line(grid, 9, found);
    assert_memory_equal(found, expected, 81);
  }
  fclose(lines);
  assert_int_equal(minclue_catalog_size(catalog), count);
  assert_false(minclue_catalog_is_census(catalog));
  static char written[SAVED_MAX_BYTES];
  const size_t length = saved_print(catalog, written);
  assert_int_equal(length, read_sample());
  assert_memory_equal(written, text, length);
  minclue_catalog_free(catalog);
}

static void every_flipped_bit_and_every_cut_is_noticed(void **state) {
  (void)state;
  const size_t length = read_sample();
  for (size_t at = 0; at < length; at++) {
    assert_false(parses(at));
    for (int bit = 0; bit < 8; bit++) {
      ((uint8_t *)text)[at] ^= (uint8_t)(1 << bit);
      assert_false(parses(length));
      ((uint8_t *)text)[at] ^= (uint8_t)(1 << bit);
    }
  }
  assert_true(parses(length));
}

static void a_short_list_cannot_claim_the_census(void **state) {
  (void)state;
  read_sample();
  const size_t body = (size_t)(strstr(text, "checksum") - text);
  assert_true(parses(saved_seal(text, body)));
  strstr(text, "census 0")[strlen("census ")] = '1';
  assert_false(parses(saved_seal(text, body)));
}

/* The check does not unpack, so compare it with unpacking. */
static void well_formed_means_cells_in_order(void **state) {
  (void)state;
  const PackedList built_in = built_in_puzzles();
  Random random = {4};
  int accepted = 0;
  for (size_t index = 0; index < built_in.count; index++) {
    char line[PACKED_BYTES];
    memcpy(line, packed_at(built_in, index), sizeof line);
    line[PACKED_CHARACTERS] = '\n';
    assert_true(packed_lines_are_well_formed((PackedList){line, 1}));
    line[4 + random_below(&random, 17)] = (char)('A' + random_below(&random, 26));
    const SparseBoard clues = packed_to_sparse(line);
    bool ordered = true;
    for (int i = 1; i < clues.count; i++)
      ordered &= packed_cell(clues.items[i - 1]) < packed_cell(clues.items[i]);
    assert_int_equal(packed_lines_are_well_formed((PackedList){line, 1}), ordered);
    accepted += ordered;
  }
  assert_in_range(accepted, 1000, built_in.count - 1000);
}

/* The built-in puzzles, over again, stand in for the whole list. */
static void the_census_stays_one(void **state) {
  (void)state;
  const PackedList built_in = built_in_puzzles();
  for (size_t index = 0; index < CENSUS_SIZE; index++)
    memcpy(text + index * PACKED_BYTES, packed_at(built_in, index % built_in.count), PACKED_BYTES);
  for (int census = 0; census < 2; census++) {
    minclue_catalog *catalog = catalog_from_packed((PackedList){text, CENSUS_SIZE}, census, NULL);
    assert_int_equal(minclue_catalog_save(catalog, "saved", NULL), MINCLUE_OK);
    minclue_catalog_free(catalog);
    catalog = load("saved");
    minclue_board board;
    board_init(&board, classic_rules());
    minclue_catalog_get(catalog, CENSUS_SIZE - 1, board.cells);
    const minclue_record record = {.board = &board};
    assert_int_equal(minclue_catalog_add_record(catalog, &record, NULL, NULL, NULL), MINCLUE_OK);
    assert_int_equal(minclue_catalog_is_census(catalog), census);
    assert_int_equal(minclue_catalog_added_count(catalog), census ? CENSUS_SIZE : 1);
    minclue_catalog_free(catalog);
  }
}

static void a_failed_write_leaves_the_old_file(void **state) {
  (void)state;
  minclue_catalog *small = load(SAMPLE), *large;
  assert_int_equal(minclue_catalog_new(true, &large), MINCLUE_OK);
  assert_int_equal(minclue_catalog_save(small, "saved", NULL), MINCLUE_OK);
  struct rlimit usual;
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, usual.rlim_max});
  const minclue_status status = minclue_catalog_save(large, "saved", NULL);
  setrlimit(RLIMIT_FSIZE, &usual);
  assert_int_equal(status, MINCLUE_SYSTEM_ERROR);
  assert_int_not_equal(access("saved.minclue-partial", F_OK), 0);
  minclue_catalog_free(small);
  small = load("saved");
  assert_int_equal(minclue_catalog_size(small), 12);
  minclue_catalog_free(small);
  minclue_catalog_free(large);
}

static int run_group(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(version_1_is_read_and_written_as_it_was),
      cmocka_unit_test(every_flipped_bit_and_every_cut_is_noticed),
      cmocka_unit_test(a_short_list_cannot_claim_the_census),
      cmocka_unit_test(well_formed_means_cells_in_order),
      cmocka_unit_test(the_census_stays_one),
      cmocka_unit_test(a_failed_write_leaves_the_old_file),
  };
  const int failures = cmocka_run_group_tests(tests, NULL, NULL);
  return unlink("saved") || failures;
}

int main(void) { return run_in_scratch_folder(run_group); }
