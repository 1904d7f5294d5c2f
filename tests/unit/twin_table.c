/* The vector code that reads tables of twins, against their rows, with random sets for twins. */
#include <stdlib.h>

#include "prove/by_hints/sample.h"
#include "support/array.h"
#include "support/random.h"
#include "tests/support/testing.h"

enum { TWINS = 1500, VIA = 3 };

/* Each twin holds VIA half the time, and so few other ranks that a sample covers about half of the
 * pairs. The table is indexed at random moments, after few new twins or many. */
static TwinTable random_table(Random *random, int rank_count, SimdLevel level) {
  TwinTable table;
  twin_table_init(&table, rank_count);
  twin_table_set_memory(&table, 16 << 20);
  for (int i = 0; i < TWINS; i++) {
    uint64_t twin[MAX_RANK_WORDS] = {0};
    for (int rank = 0; rank < rank_count; rank++)
      if (!random_below(random, rank == VIA ? 2 : 20))
        bitset_add(twin, rank);
    assert_true(twin_table_add(&table, twin));
    if (i == TWINS - 1 || !random_below(random, 30))
      SIMD_CHOOSE(level, twin_table_index)(&table);
  }
  return table;
}

static void check_columns(const TwinTable *table) {
  for (int rank = 0; rank < table->rank_count; rank++)
    for (int twin = 0; twin < TWINS; twin++)
      if (bitset_has(twin_table_column(table, rank), twin) !=
          bitset_has(twin_table_row(table, (size_t)twin), rank))
        fail_msg("rank %d, twin %d", rank, twin);
}

static void fill_row(uint64_t *row, int a, int rank_count) {
  for (int b = a + 1; b < rank_count; b++)
    bitset_add(row, b);
}

static void check_sample(const TwinTable *table, int via, int first_row, SimdLevel level) {
  const int words = table->words, rank_count = table->rank_count;
  const size_t row_bytes = (size_t)words * sizeof(uint64_t);
  uint64_t *planes = array_aligned(SAMPLE_TWINS * row_bytes);
  uint64_t *matrix = array_aligned((size_t)rank_count * row_bytes);
  assert_true(planes && matrix);
  uint64_t active[MAX_RANK_WORDS] = {0};
  for (int a = first_row; a < rank_count; a++) {
    bitset_add(active, a);
    fill_row(matrix_row(matrix, words, a), a, rank_count);
  }
  const size_t passed = SIMD_CHOOSE(level, sample_strike)(planes, table, via, matrix, active);
  assert_in_range(passed, SAMPLE_TWINS, TWINS);

  for (int a = first_row; a < rank_count; a++) {
    uint64_t expected[MAX_RANK_WORDS] = {0};
    fill_row(expected, a, rank_count);
    for (size_t i = 0; i < passed; i++) {
      const uint64_t *twin = twin_table_row(table, i);
      if (bitset_has(twin, a) && (via == NO_RANK || bitset_has(twin, via)))
        bitset_subtract(expected, twin, words);
    }
    assert_memory_equal(matrix_row(matrix, words, a), expected, row_bytes);
    assert_int_equal(bitset_has(active, a), bitset_count(expected, words) > 0);
  }
  free(planes);
  free(matrix);
}

static void columns_and_samples_agree_with_the_rows(void **state) {
  (void)state;
  static const int RANK_COUNTS[] = {100, 511, 512, 700, 1100};
  Random random = {1};
  for (int simd = 0; simd < 3; simd++)
    for (size_t i = 0; i < COUNT_OF(RANK_COUNTS); i++) {
      const SimdLevel level = processor_simd_level((minclue_simd)simd);
      TwinTable table = random_table(&random, RANK_COUNTS[i], level);
      check_columns(&table);
      check_sample(&table, NO_RANK, 0, level);
      check_sample(&table, VIA, RANK_COUNTS[i] * 2 / 3, level);
      twin_table_free(&table);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(columns_and_samples_agree_with_the_rows)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
