/* The vector code that reads tables of twins, against their rows, with random sets for twins. */
#include <stdlib.h>
#include <string.h>

#include "prove/by_hints/sample.h"
#include "prove/by_hints/suspects.h"
#include "support/array.h"
#include "support/random.h"
#include "tests/support/testing.h"

enum { TWINS = 3500, VIA = 3, LEVELS = 3 };

static const int RANK_COUNTS[] = {12, 100, 200, 511, 512, 700};

/* Each twin holds VIA half the time, and so few other ranks that many pairs are in none. The table
 * is indexed at random moments: first after few new twins, and last after whole stretches. */
static TwinTable random_table(Random *random, int rank_count, int twins, SimdLevel level) {
  TwinTable table;
  twin_table_init(&table, rank_count);
  twin_table_set_memory(&table, 16 << 20);
  for (int i = 0; i < twins; i++) {
    uint64_t twin[MAX_RANK_WORDS] = {0};
    for (int rank = 0; rank < rank_count; rank++)
      if (!random_below(random, rank == VIA ? 2 : 30))
        bitset_add(twin, rank);
    assert_true(twin_table_add(&table, twin));
    if (i == twins - 1 || (i < 1000 && !random_below(random, 8)))
      SIMD_CHOOSE(level, twin_table_index)(&table);
  }
  return table;
}

static void for_each_table(int twins, void (*check)(Random *, TwinTable *, SimdLevel)) {
  Random random = {(uint64_t)twins};
  for (int simd = 0; simd < LEVELS; simd++)
    for (size_t i = 0; i < COUNT_OF(RANK_COUNTS); i++) {
      const SimdLevel level = processor_simd_level((minclue_simd)simd);
      TwinTable table = random_table(&random, RANK_COUNTS[i], twins, level);
      check(&random, &table, level);
      twin_table_free(&table);
    }
}

static void expect_true_columns(const TwinTable *table) {
  const size_t end = (table->count + STRETCH_BITS - 1) / STRETCH_BITS * STRETCH_BITS;
  for (int rank = table->first_column; rank < table->rank_count; rank++)
    for (size_t twin = 0; twin < end; twin++)
      if (bitset_has(twin_table_column(table, rank), (int)twin) !=
          (twin < table->count && bitset_has(twin_table_row(table, twin), rank)))
        fail_msg("rank %d, twin %zu", rank, twin);
}

/* Of the twins that hold VIA, whatever their order. */
static uint64_t digest(const TwinTable *table) {
  uint64_t sum = 0;
  for (size_t twin = 0; twin < table->count; twin++) {
    uint64_t hash = 1;
    for (int word = 0; word < table->words; word++)
      hash = hash_mix(hash ^ twin_table_row(table, twin)[word]);
    sum += bitset_has(twin_table_row(table, twin), VIA) ? hash : 0;
  }
  return sum;
}

static void check_columns(Random *random, TwinTable *table, SimdLevel level) {
  expect_true_columns(table);
  TwinTable child;
  twin_table_init(&child, table->rank_count);
  twin_table_set_memory(&child, 16 << 20);
  static const size_t MOSTS[] = {TWINS, 100};
  for (size_t i = 0; i < COUNT_OF(MOSTS); i++) {
    twin_table_clear(&child, random_below(random, table->rank_count));
    assert_true(SIMD_CHOOSE(level, twin_table_inherit)(&child, table, VIA, MOSTS[i]));
    SIMD_CHOOSE(level, twin_table_index)(&child);
    expect_true_columns(&child);
    for (size_t twin = 0; twin < child.count; twin++)
      assert_true(bitset_has(twin_table_row(&child, twin), VIA));
    assert_true(MOSTS[i] == TWINS ? digest(&child) == digest(table) : child.count == MOSTS[i]);
  }
  twin_table_free(&child);
}

static void columns_and_heirs_agree_with_the_rows(void **state) {
  (void)state;
  for_each_table(TWINS, check_columns);
}

/* A child of a node, with random ranks and nogoods. */
typedef struct {
  uint64_t allowed[MAX_RANK_WORDS], firsts[MAX_RANK_WORDS], seconds[MAX_RANK_WORDS];
  int via, words;
  uint64_t *barred;
  /* Matrices of the pairs that the first 32 twins with `via` hold, and that any does. */
  uint64_t *held_early, *held;
} Child;

static uint64_t *new_matrix(const TwinTable *table) {
  uint64_t *matrix = array_aligned((size_t)table->rank_count * (size_t)table->words * 8);
  assert_non_null(matrix);
  return matrix;
}

static bool matrix_has(uint64_t *matrix, const Child *child, int a, int b) {
  return bitset_has(matrix_row(matrix, child->words, a), b);
}

static Child random_child(Random *random, const TwinTable *table, int via) {
  Child child = {.via = via,
                 .words = table->words,
                 .barred = new_matrix(table),
                 .held_early = new_matrix(table),
                 .held = new_matrix(table)};
  const int lowest = random_below(random, table->rank_count / 2);
  for (int rank = VIA + 1; rank < table->rank_count; rank++) {
    const int kind = rank / 8 % 11 == 5 ? 0 : random_below(random, 16); /* some octets are empty */
    if (kind > 0)
      bitset_add(child.allowed, rank);
    if (kind > 1 && rank >= lowest)
      bitset_add(child.seconds, rank);
    if (kind > 2 && rank >= lowest)
      bitset_add(child.firsts, rank);
    for (int b = 0; b < table->rank_count; b += 1 + random_below(random, 16))
      bitset_add(matrix_row(child.barred, child.words, rank), b);
  }
  for (size_t i = 0, taken = 0; i < table->count; i++) {
    const uint64_t *twin = twin_table_row(table, i);
    if (via != NO_RANK && !bitset_has(twin, via))
      continue;
    EACH_BIT (a, twin, child.words)
      for (int word = 0; word < child.words; word++) {
        matrix_row(child.held, child.words, a)[word] |= twin[word];
        matrix_row(child.held_early, child.words, a)[word] |= taken < 32 ? twin[word] : 0;
      }
    taken++;
  }
  return child;
}

static bool is_to_be_tried(const Child *child, int a, int b) {
  return a < b && bitset_has(child->firsts, a) && bitset_has(child->seconds, b) &&
         !matrix_has(child->barred, child, a, b);
}

/* Runs the three steps, and adds to `left` the pairs that come through. Returns how many of those
 * that the first twins hold have come through the sample. */
static int strike(const Child *child, const TwinTable *table, SimdLevel level, uint64_t *left) {
  Tiles *tiles = calloc(1, sizeof *tiles);
  Suspects *suspects = calloc(1, sizeof *suspects);
  void *scratch = array_aligned(sample_scratch_bytes(table->rank_count));
  assert_true(tiles && suspects && scratch && tiles_reserve(tiles, table->rank_count));
  tiles_open(tiles, child->allowed, child->barred, child->words);
  const PairRange range = {child->via, child->firsts, child->seconds};
  int missed = 0;
  for (size_t count = SIMD_CHOOSE(level, sample_strike)(tiles, &range, table, scratch); count;) {
    suspects->count = 0;
    count = SIMD_CHOOSE(level, suspects_add)(suspects, tiles, child->via, count);
    for (size_t i = 0; i < suspects->count; i++) {
      const int a = suspect_a(suspects->items[i]), b = suspect_b(suspects->items[i]);
      assert_int_equal(suspect_via(suspects->items[i]), child->via == NO_RANK ? a : child->via);
      assert_true(is_to_be_tried(child, a, b));
      missed += matrix_has(child->held_early, child, a, b);
    }
    SIMD_CHOOSE(level, suspects_look_up)(suspects, table);
    for (size_t i = 0; i < suspects->count; i++) {
      const int a = suspect_a(suspects->items[i]), b = suspect_b(suspects->items[i]);
      assert_false(matrix_has(left, child, a, b));
      bitset_add(matrix_row(left, child->words, a), b);
    }
  }
  tiles_free(tiles);
  free(tiles);
  free(suspects);
  free(scratch);
  return missed;
}

static void check_pairs(Random *random, TwinTable *table, SimdLevel level) {
  for (int via = NO_RANK; via <= VIA; via += VIA - NO_RANK) {
    const Child child = random_child(random, table, via);
    uint64_t *left = new_matrix(table);
    const int missed = strike(&child, table, level, left);
    int held_early = 0;
    for (int a = 0; a < table->rank_count; a++)
      for (int b = 0; b < table->rank_count; b++) {
        const bool tried = is_to_be_tried(&child, a, b);
        if (matrix_has(left, &child, a, b) != (tried && !matrix_has(child.held, &child, a, b)))
          fail_msg("ranks %d and %d of %d", a, b, table->rank_count);
        held_early += tried && matrix_has(child.held_early, &child, a, b);
      }
    /* The look-ups would hide a sample that strikes nothing. */
    assert_true(missed <= 3 + held_early / 20);
    free(left);
    free(child.barred);
    free(child.held_early);
    free(child.held);
  }
}

static void leaves_just_the_pairs_that_no_twin_holds(void **state) {
  (void)state;
  static const int COUNTS[] = {0, 40, 300, TWINS};
  for (size_t i = 0; i < COUNT_OF(COUNTS); i++)
    for_each_table(COUNTS[i], check_pairs);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(columns_and_heirs_agree_with_the_rows),
                                     cmocka_unit_test(leaves_just_the_pairs_that_no_twin_holds)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
