/* Reading from descriptors: pipes that pause, input without end, and the short cut for plain lines.
 */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format/read/reader.h"
#include "support/options.h"
#include "support/random.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#define PUZZLE "51682794327839461534961587298.4.215646518923712.5.6489892743561634951728751268394"
#define GRID "516827943278394615349615872983472156465189237127536489892743561634951728751268394"
#define SMALL_GRID "1 |3\n3 | 2\n--+--\n 1| 3\n4 | 1\n"

static void put(int descriptor, const char *text, size_t length) {
  assert_int_equal(write(descriptor, text, length), length);
}

static void records_come_while_the_pipe_stays_open(void **state) {
  (void)state;
  static const char *const RECORDS[] = {PUZZLE "\n",
                                        PUZZLE "," GRID "\r\n",
                                        "1.3.3..2.1.34..1\n",
                                        "\n" SMALL_GRID,
                                        "{\"board\":\n\"" PUZZLE "\"}\n",
                                        "2x2:p\n",
                                        "<game data='" PUZZLE "'/>\n"};
  for (size_t kind = 0; kind < COUNT_OF(RECORDS); kind++) {
    int ends[2];
    minclue_reader *reader;
    const minclue_record *record;
    const size_t length = strlen(RECORDS[kind]);
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(minclue_reader_from_descriptor(ends[0], NULL, &reader, NULL), MINCLUE_OK);
    for (int round = 0; round < 2; round++) {
      put(ends[1], RECORDS[kind], length - 2);
      assert_false(reader_ready(reader, 0));
      put(ends[1], RECORDS[kind] + length - 2, 2);
      assert_true(reader_ready(reader, 0));
      assert_int_equal(minclue_reader_next(reader, &record, NULL), MINCLUE_OK);
      assert_non_null(record->board);
    }
    close(ends[1]);
    assert_int_equal(minclue_reader_next(reader, &record, NULL), MINCLUE_END);
    minclue_reader_free(reader);
    close(ends[0]);
  }
}

static void an_open_quote_in_a_title_holds_back_no_board(void **state) {
  (void)state;
  static const char TEXT[] = "\"Easy ones\n" PUZZLE "\n";
  int ends[2];
  minclue_reader *reader;
  assert_int_equal(pipe(ends), 0);
  put(ends[1], TEXT, strlen(TEXT));
  assert_int_equal(minclue_reader_from_descriptor(ends[0], NULL, &reader, NULL), MINCLUE_OK);
  assert_true(reader_ready(reader, 0));
  minclue_reader_free(reader);
  close(ends[0]);
  close(ends[1]);
}

static bool always(void *context) { return (void)context, true; }

static void waiting_can_be_cancelled(void **state) {
  (void)state;
  int ends[2];
  minclue_reader *reader;
  minclue_options options = *options_or_defaults(NULL);
  options.cancel = always;
  assert_int_equal(pipe(ends), 0);
  put(ends[1], PUZZLE "\n51", 84);
  assert_int_equal(minclue_reader_from_descriptor(ends[0], &options, &reader, NULL), MINCLUE_OK);
  char *boards = transcribe(reader, TRANSCRIBE_BOARDS);
  assert_string_equal(boards, PUZZLE "\n! stopped while reading\n");
  free(boards);
  close(ends[0]);
  close(ends[1]);
}

static char *transcribe_file(const char *text, size_t length, Transcription what) {
  FILE *file = tmpfile();
  minclue_reader *reader;
  assert_non_null(file);
  put(fileno(file), text, length);
  assert_int_equal(lseek(fileno(file), 0, SEEK_SET), 0);
  assert_int_equal(minclue_reader_from_descriptor(fileno(file), NULL, &reader, NULL), MINCLUE_OK);
  char *transcript = transcribe(reader, what);
  fclose(file);
  return transcript;
}

static void assert_same(const char *text, const char *other) {
  size_t at = 0;
  while (text[at] && text[at] == other[at])
    at++;
  const size_t from = at > 200 ? at - 200 : 0;
  if (text[at] != other[at])
    fail_msg("%.480s\nis not\n%.480s", text + from, other + from);
}

static void expect_all_ways_agree(const char *text, size_t length) {
  minclue_reader *reader;
  assert_int_equal(minclue_reader_from_text(text, length, NULL, &reader, NULL), MINCLUE_OK);
  reader_forgo_short_cut(reader);
  char *general = transcribe(reader, TRANSCRIBE_ALL);
  char *quick = transcribe_text(text, length, NULL, TRANSCRIBE_ALL);
  char *streamed = transcribe_file(text, length, TRANSCRIBE_ALL);
  /* Agreement is worth little unless most of the text was read. */
  assert_true(strlen(general) > length / 2);
  assert_same(general, quick);
  assert_same(general, streamed);
  free(general);
  free(quick);
  free(streamed);
}

static void neither_the_short_cut_nor_the_buffer_changes_a_record(void **state) {
  (void)state;
  static const char *const KINDS[][2] = {
      {"", PUZZLE "\n"},
      {"", PUZZLE "," GRID "\r\n"},
      {"", PUZZLE " # 1.2\n"},
      {"", GRID "\n"},
      {"", "\"a\";\"" PUZZLE "\";\"" GRID "\"\n"},
      {"id,puzzle,solution,rating\n", "17," PUZZLE "," GRID ",2.5\n"},
      {"", "a1 " PUZZLE " " GRID "\n"},
      {"", SMALL_GRID "\n"},
      {"[\n", " {\"grid\":\n  \"" PUZZLE "\"},\n"},
      {"<a>\n", "<game\n data='" PUZZLE "'/>\n"}};
  static const char DAMAGE[] = "0.5x ,;:#\"[\r\n\xA0";
  Random random = {4};
  for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
    Capture capture;
    fputs(KINDS[kind][0], capture_begin(&capture));
    while (ftell(capture.stream) < 150000)
      fputs(KINDS[kind][1], capture.stream);
    char *text = capture_end(&capture);
    for (int i = 0; i < (kind < 8 ? 300 : 0); i++)
      text[random_below(&random, (int)capture.length)] =
          DAMAGE[random_below(&random, (int)sizeof DAMAGE - 1)];
    expect_all_ways_agree(text, capture.length);
    free(text);
  }
}

static void a_line_may_have_one_mebibyte_and_no_more(void **state) {
  (void)state;
  for (int excess = 0; excess < 2; excess++) {
    Capture capture;
    fprintf(capture_begin(&capture), PUZZLE "\n%-*s\n", (1 << 20) + excess, GRID);
    char *text = capture_end(&capture);
    char *boards = transcribe_file(text, capture.length, TRANSCRIBE_BOARDS);
    assert_string_equal(boards, excess ? PUZZLE "\n! line is over the limit of 1 MiB\n"
                                       : PUZZLE "\n" GRID "\n");
    free(boards);
    free(text);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(records_come_while_the_pipe_stays_open),
      cmocka_unit_test(an_open_quote_in_a_title_holds_back_no_board),
      cmocka_unit_test(waiting_can_be_cancelled),
      cmocka_unit_test(neither_the_short_cut_nor_the_buffer_changes_a_record),
      cmocka_unit_test(a_line_may_have_one_mebibyte_and_no_more),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
