/* The archive of unavoidable sets against a plain list, long after it has begun to forget. */
#include <string.h>

#include "prove/by_solutions/refute/archive.h"
#include "support/random.h"
#include "tests/support/testing.h"

enum { PLACES = 70, WORDS = 2, SIDE = 3, ADDED = 1500, REMEMBERED = 512 - 64 };

typedef struct {
  uint64_t places[WORDS];
  uint8_t digits[PLACES];
} Entry;

static Entry random_entry(Random *random, int size) {
  Entry entry = {0};
  for (int place = 0; place < PLACES; place++)
    entry.digits[place] = (uint8_t)(1 + random_below(random, SIDE));
  while (bitset_count(entry.places, WORDS) < size)
    bitset_add(entry.places, random_below(random, PLACES));
  return entry;
}

/* The question's places are its clues. */
static bool answers(const Entry *entry, const Entry *question) {
  EACH_BIT (place, entry->places, WORDS)
    if (entry->digits[place] != question->digits[place] || bitset_has(question->places, place))
      return false;
  return true;
}

static void finds_exactly_the_sets_that_fit(void **state) {
  (void)state;
  static Entry entries[ADDED];
  Random random = {1};
  Archive archive;
  assert_true(archive_init(&archive, PLACES, SIDE, 30000));
  assert_int_equal(archive.stride * 64, 512);
  int outcomes[2] = {0};
  for (int count = 1; count <= ADDED; count++) {
    entries[count - 1] = random_entry(&random, 5);
    archive_add(&archive, entries[count - 1].places, entries[count - 1].digits);
    const Entry question = random_entry(&random, 8);
    archive.knows_fitting = false;
    const uint64_t *found = SIMD_CHOOSE(processor_simd_level((minclue_simd)(count % 3)),
                                        archive_find)(&archive, question.digits, question.places);
    bool is_right = false, is_due = false;
    for (int i = 0; i < count; i++) {
      const bool fits = answers(&entries[i], &question);
      is_due |= fits && i + REMEMBERED >= count;
      is_right |= fits && found && !memcmp(found, entries[i].places, sizeof entries[i].places);
    }
    assert_true(found ? is_right : !is_due);
    outcomes[found != NULL]++;
  }
  assert_true(outcomes[0] > 200 && outcomes[1] > 200);
  archive_release(&archive);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(finds_exactly_the_sets_that_fit)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
