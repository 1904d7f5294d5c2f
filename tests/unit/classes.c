/* The set of canonical forms: exact whatever the hash, and within its memory. */
#include <stdio.h>
#include <string.h>

#include "symmetry/classes.h"
#include "tests/support/testing.h"

enum { CELLS = 81 };

typedef struct {
  minclue_classes *classes;
  minclue_board *board;
} Fixture;

static Fixture fixture_new(uint64_t memory_mib) {
  Fixture fixture;
  minclue_options *options;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  assert_int_equal(minclue_options_set(options, MINCLUE_OPTION_MEMORY, memory_mib), MINCLUE_OK);
  assert_int_equal(minclue_classes_new(options, &fixture.classes), MINCLUE_OK);
  minclue_options_free(options);
  assert_int_equal(minclue_board_new(3, 3, false, &fixture.board, NULL), MINCLUE_OK);
  return fixture;
}

static void fixture_free(Fixture fixture) {
  minclue_classes_free(fixture.classes);
  minclue_board_free(fixture.board);
}

/* A grid that spells out `index`, which is below ten million. */
static const uint8_t *numbered(uint64_t index, uint8_t *form) {
  memset(form, 9, CELLS);
  for (int cell = 0; cell < CELLS; cell += 13, index /= 10)
    form[cell] = (uint8_t)(index % 10);
  return form;
}

/* Returns the number that the form was first added with. */
static uint64_t add(Fixture fixture, const uint8_t *form, uint64_t number) {
  uint64_t first = ~number;
  assert_int_equal(minclue_classes_add(fixture.classes, fixture.board, form, number, &first, NULL),
                   MINCLUE_OK);
  return first;
}

static void expect_numbered(Fixture fixture, uint64_t count) {
  uint8_t form[CELLS];
  for (uint64_t i = 0, first; i < 2 * count; i++) {
    const bool found =
        minclue_classes_find(fixture.classes, fixture.board, numbered(i, form), &first);
    assert_int_equal(found, i < count);
    if (found)
      assert_int_equal(first, ~i);
  }
}

static void keeps_first_numbers_as_it_grows(void **state) {
  (void)state;
  enum { COUNT = 120000 }; /* enough for an index on huge pages */
  const Fixture fixture = fixture_new(64);
  uint8_t form[CELLS];
  for (uint64_t i = 0; i < COUNT; i++) {
    minclue_classes_prefetch(fixture.classes, fixture.board, numbered(i + 4, form));
    assert_int_equal(add(fixture, numbered(i, form), ~i), ~i);
    assert_int_equal(add(fixture, numbered(i / 2, form), 0), ~(i / 2));
  }
  expect_numbered(fixture, COUNT);
  fixture_free(fixture);
}

/* The highest hash also makes every search wrap round the end of the index. */
static void tells_every_cell_apart_when_all_hashes_collide(void **state) {
  (void)state;
  const Fixture fixture = fixture_new(1);
  for (int pass = 0; pass < 2; pass++)
    for (uint64_t i = 0; i < CELLS * 9; i++) {
      uint8_t form[CELLS] = {0};
      form[i / 9] = (uint8_t)(i % 9 + 1);
      ClassKey key;
      assert_true(class_key((Box){3, 3}, form, &key));
      key.hash = UINT32_MAX;
      uint64_t first;
      assert_int_equal(classes_find(fixture.classes, &key, &first), pass);
      assert_int_equal(classes_add(fixture.classes, &key, pass ? 0 : i, &first, NULL), MINCLUE_OK);
      assert_int_equal(first, i);
    }
  fixture_free(fixture);
}

static void tells_boxes_apart_and_reads_only_their_cells(void **state) {
  (void)state;
  static const Box BOXES[] = {{2, 2}, {1, 4}, {4, 1}, {2, 3}, {3, 2}, {2, 4}, {1, 9}, {3, 3}};
  Fixture fixture = fixture_new(1);
  for (uint8_t pass = 0; pass < 2; pass++)
    for (uint64_t i = 0; i < COUNT_OF(BOXES); i++) {
      minclue_board_free(fixture.board);
      assert_int_equal(
          minclue_board_new(BOXES[i].rows, BOXES[i].columns, false, &fixture.board, NULL),
          MINCLUE_OK);
      uint8_t form[CELLS];
      memset(form, pass, sizeof form);
      const size_t side = (size_t)box_side(BOXES[i]);
      memset(form, 0, side * side);
      assert_int_equal(add(fixture, form, pass ? 99 : i), i);
    }
  fixture_free(fixture);
}

static void refuses_what_is_no_form(void **state) {
  (void)state;
  Fixture fixture = fixture_new(1);
  uint8_t form[MAX_CELLS] = {0};
  uint64_t first;
  add(fixture, form, 1);
  static const uint8_t DIGITS[] = {10, 16, 128, 255};
  for (size_t i = 0; i < CELLS * COUNT_OF(DIGITS); i++) {
    form[i % CELLS] = DIGITS[i / CELLS];
    assert_int_equal(minclue_classes_add(fixture.classes, fixture.board, form, 2, &first, NULL),
                     MINCLUE_BAD_ARGUMENT);
    assert_false(minclue_classes_find(fixture.classes, fixture.board, form, &first));
    form[i % CELLS] = 0;
  }
  minclue_board_free(fixture.board);
  assert_int_equal(minclue_board_new(4, 4, false, &fixture.board, NULL), MINCLUE_OK);
  assert_int_equal(minclue_classes_add(fixture.classes, fixture.board, form, 2, &first, NULL),
                   MINCLUE_BAD_ARGUMENT);
  fixture_free(fixture);
}

/* The first limit stops the growth of the index, and the second a block of members. */
static void stops_at_the_memory_limit_and_stays_usable(void **state) {
  (void)state;
  for (int mib = 3; mib <= 4; mib++) {
    const Fixture fixture = fixture_new((uint64_t)mib);
    uint8_t form[CELLS];
    uint64_t count = 0, first;
    minclue_error error;
    minclue_status status;
    while (!(status = minclue_classes_add(fixture.classes, fixture.board, numbered(count, form),
                                          ~count, &first, &error)))
      assert_true(++count * (PACKED_FORM_BYTES + 16) < (uint64_t)mib << 20);
    assert_int_equal(status, MINCLUE_NO_MEMORY);
    /* The rate that ten million in 1024 MiB need. */
    assert_true(count * 1024 >= (uint64_t)mib * 10000000);
    char expected[100];
    snprintf(expected, sizeof expected, "limit of %d MiB is reached, with %d different", mib,
             (int)count);
    assert_non_null(strstr(error.message, expected));
    assert_int_equal(add(fixture, numbered(7, form), 0), ~7ULL);
    expect_numbered(fixture, count);
    fixture_free(fixture);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keeps_first_numbers_as_it_grows),
      cmocka_unit_test(tells_every_cell_apart_when_all_hashes_collide),
      cmocka_unit_test(tells_boxes_apart_and_reads_only_their_cells),
      cmocka_unit_test(refuses_what_is_no_form),
      cmocka_unit_test(stops_at_the_memory_limit_and_stays_usable),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
