/* The packing of links. The packed forms here are those of Python's lzstring package. */
#include <stdlib.h>
#include <string.h>

#include "format/link/lz_string.h"
#include "support/random.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"
#include "text/unicode.h"

static const struct {
  const char *text, *packed;
} KNOWN[] = {{"a", "IZA="},
             {"aaaaaaaaaa", "IY1o"},
             {"abababababab", "IYI17Sg="},
             {"{\"size\":4}", "N4IgzglgXgpiBcAWAvkA"},
             {"Zwölf ♞ 😀", "FodwbwNgZgBIemQ0LwbgAPaA"}};

static Text text_of(const char *text) { return (Text){text, strlen(text)}; }

static char *pack(Text text) {
  Capture capture;
  assert_true(lz_pack(capture_begin(&capture), "", text));
  return capture_end(&capture);
}

static void assert_unpacks(const char *packed, Text expected) {
  char *text;
  size_t length, used;
  assert_int_equal(lz_unpack(text_of(packed), &text, &length, &used), MINCLUE_OK);
  assert_int_equal(length, expected.length);
  assert_int_equal(memcmp(text, expected.bytes, length), 0);
  assert_in_range(strcspn(packed, "=") - used, 0, 1);
  free(text);
}

static void assert_refused(Text packed, minclue_status status) {
  char *text;
  size_t length, used;
  assert_int_equal(lz_unpack(packed, &text, &length, &used), status);
  assert_null(text);
}

static void known_texts_go_both_ways(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
    char *packed = pack(text_of(KNOWN[i].text));
    assert_string_equal(packed, KNOWN[i].packed);
    assert_unpacks(KNOWN[i].packed, text_of(KNOWN[i].text));
    free(packed);
  }
}

static void what_is_not_unicode_comes_back_as_text(void **state) {
  (void)state;
  assert_unpacks("ESXg3k==", text_of("\"\\ud83d\""));
  char *packed = pack(text_of("Zw\xF6lf"));
  assert_unpacks(packed, text_of("Zwölf"));
  free(packed);
}

/* Few characters make long strings, and many make the codes widen early. */
static void random_texts_come_back(void **state) {
  enum { LONGEST = 600 };
  static const uint32_t FIRSTS[] = {0, 'a', 0xF0, 0x4E00, 0x1F600};
  (void)state;
  Random random = {14};
  for (int round = 0; round < 400; round++) {
    char text[LONGEST * UTF8_LONGEST];
    size_t length = 0;
    const int variety = 1 + random_below(&random, round % 2 ? 3 : 300);
    for (int left = 1 + random_below(&random, LONGEST); left; left--)
      length +=
          utf8_put(FIRSTS[round % 5] + (uint32_t)random_below(&random, variety), text + length);
    char *packed = pack((Text){text, length});
    assert_unpacks(packed, (Text){text, length});
    free(packed);
  }
}

static void damage_is_told_from_a_cut(void **state) {
  (void)state;
  for (size_t length = 0; length < strlen(KNOWN[3].packed) - 1; length++)
    assert_refused((Text){KNOWN[3].packed, length}, MINCLUE_END);
  assert_refused(text_of("N4Igzg lgXgpiBcAWAvkA"), MINCLUE_END);
  assert_refused(text_of("////"), MINCLUE_BAD_INPUT); /* a string before there is any */
  assert_refused(text_of("IZ//"), MINCLUE_BAD_INPUT);
  assert_refused(text_of("Q==="), MINCLUE_BAD_INPUT); /* the empty text */
}

static void the_limit_is_on_the_unpacked_bytes(void **state) {
  (void)state;
  char *text = malloc(MAX_TEXT_BYTES + 1);
  assert_non_null(text);
  memset(text, 'a', MAX_TEXT_BYTES + 1);
  char *fits = pack((Text){text, MAX_TEXT_BYTES}), *over = pack((Text){text, MAX_TEXT_BYTES + 1});
  assert_unpacks(fits, (Text){text, MAX_TEXT_BYTES});
  assert_refused(text_of(over), MINCLUE_STOPPED);
  /* Each of these takes two bytes in UTF-8. */
  memset(text, 0xE9, MAX_TEXT_BYTES);
  char *wide = pack((Text){text, MAX_TEXT_BYTES / 2 + 1});
  assert_refused(text_of(wide), MINCLUE_STOPPED);
  free(text);
  free(fits);
  free(over);
  free(wide);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(known_texts_go_both_ways),
      cmocka_unit_test(what_is_not_unicode_comes_back_as_text),
      cmocka_unit_test(random_texts_come_back),
      cmocka_unit_test(damage_is_told_from_a_cut),
      cmocka_unit_test(the_limit_is_on_the_unpacked_bytes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
