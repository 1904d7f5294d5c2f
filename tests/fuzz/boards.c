/* The reader on any bytes. The first byte chooses the options. The short cut for plain lines must
 * change nothing, and every record must keep the header's promises and survive the writer. */
#include <stdlib.h>
#include <string.h>

#include "format/read/reader.h"
#include "rules/board.h"
#include "support/options.h"
#include "tests/fuzz/target.h"
#include "tests/support/rewriting.h"
#include "tests/support/transcript.h"

size_t deep_checks;

static void require(bool holds) {
  if (!holds)
    abort();
}

static minclue_options options_for(uint8_t choice) {
  static const char *const FORMATS[] = {"line", "grid", "json", "xml"};
  minclue_options options = *options_or_defaults(NULL);
  if (choice < 0x80)
    return options;
  options.format = choice & 0x40 ? FORMATS[choice >> 4 & 3] : NULL;
  options.alphabet = (choice & 15) == 0 ? "a#0(" : NULL;
  options.puzzle_field = (choice & 0x50) == 0x10 ? "a" : NULL;
  options.solution_field = (choice & 0x60) == 0x20 ? "b" : NULL;
  if ((choice & 15) == 15)
    return options;
  options.box_rows = choice & 15 ? 1 + choice % 5 : 0;
  options.box_columns = choice & 15 ? 2 + (choice & 3) : 0;
  return box_is_valid(options.box_rows, options.box_columns) || options.alphabet
             ? options
             : *options_or_defaults(NULL);
}

static void check_records(minclue_reader *reader) {
  const minclue_record *record;
  while (!minclue_reader_next(reader, &record, NULL)) {
    require(record->line > 0 && record->text_length > 0 && !record->board != !record->fault);
    require(!record->fault || (record->fault->line > 0 && record->fault->message[0]));
    require(record->board_text.start + record->board_text.length <= record->text_length &&
            record->solution_text.start + record->solution_text.length <= record->text_length);
    const int side = record->board ? minclue_board_side(record->board) : 0;
    deep_checks += side > 0;
    for (int cell = 0; cell < side * side; cell++)
      require(record->board->cells[cell] <= side &&
              (!record->solution || record->solution[cell] <= side));
  }
  minclue_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!size)
    return 0;
  const minclue_options options = options_for(data[0]);
  const char *text = (const char *)data + 1;
  minclue_reader *reader;
  require(!minclue_reader_from_text(text, size - 1, &options, &reader, NULL));
  reader_take_pieces(reader, 4 + size % 61); /* so that documents are streamed */
  check_records(reader);
  require(!minclue_reader_from_text(text, size - 1, &options, &reader, NULL));
  reader_forgo_short_cut(reader);
  char *general = transcribe(reader, TRANSCRIBE_ALL);
  char *quick = transcribe_text(text, size - 1, &options, TRANSCRIBE_ALL);
  require(!strcmp(general, quick));
  free(general);
  free(quick);
  /* Nor may the pieces that it comes in, unless they change what the encoding is judged by, or let
   * records out before damage or a late field. */
  char *whole = transcribe_text(text, size - 1, &options, TRANSCRIBE_BOARDS);
  char *pieces = transcribe_pieces(text, size - 1, 4 + size % 61, &options, TRANSCRIBE_BOARDS);
  require(memchr(text, 0, size - 1) || (strchr(whole, ' ') && strchr(pieces, ' ')) ||
          !strcmp(whole, pieces));
  free(whole);
  free(pieces);
  Rewriting rewriting = {text, size - 1, &options, {size}, .lenient = true};
  if (!rewriting_holds(&rewriting))
    fprintf(stderr, "%s\n", rewriting.complaint);
  require(!*rewriting.complaint);
  return 0;
}
