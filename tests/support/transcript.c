#include "tests/support/transcript.h"

#include <inttypes.h>
#include <stdlib.h>

#include "format/read/reader.h"
#include "rules/board.h"
#include "tests/support/kinds.h"
#include "tests/support/streams.h"

static void write_board(FILE *stream, const minclue_record *record) {
  const Rules *rules = record->board->rules;
  char line[MAX_CELLS + 1];
  minclue_grid_line(record->board->cells, rules->side, line);
  fputs(line, stream);
  if (record->solution) {
    minclue_grid_line(record->solution, rules->side, line);
    fprintf(stream, ",%s", line);
  }
  Box usual;
  if (!box_for_side(rules->side, &usual) || usual.rows != rules->box.rows)
    fprintf(stream, " %dx%d", rules->box.rows, rules->box.columns);
  fputs(variant_of(rules) == DIAGONALS ? " x\n" : "\n", stream);
}

static void write_record(FILE *stream, const minclue_record *record, Transcription what) {
  if (what != TRANSCRIBE_CLEANED && record->board)
    write_board(stream, record);
  else if (what != TRANSCRIBE_CLEANED)
    fprintf(stream, "%" PRIu64 ":%" PRIu64 ": %s\n", record->fault->line, record->fault->column,
            record->fault->message);
  if (what == TRANSCRIBE_ALL) {
    fprintf(stream, "line %" PRIu64 " at %" PRIu32 "+%" PRIu32 " %" PRIu32 "+%" PRIu32,
            record->line, record->board_text.start, record->board_text.length,
            record->solution_text.start, record->solution_text.length);
    for (int digit = 1; record->board && digit <= minclue_board_side(record->board); digit++)
      fprintf(stream, " %s", minclue_board_symbol(record->board, digit));
    putc('\n', stream);
  }
  if (what == TRANSCRIBE_ALL || (what == TRANSCRIBE_CLEANED && record->board))
    for (size_t i = 0; i < record->text_length; i++)
      putc(record->text[i] ? record->text[i] : ' ', stream);
}

char *transcribe(minclue_reader *reader, Transcription what) {
  Capture capture;
  FILE *stream = capture_begin(&capture);
  const minclue_record *record;
  minclue_error error;
  minclue_status status;
  for (bool first = true; !(status = minclue_reader_next(reader, &record, &error)); first = false) {
    if (first && what != TRANSCRIBE_BOARDS)
      fputs(minclue_reader_header(reader), stream);
    write_record(stream, record, what);
  }
  if (status != MINCLUE_END)
    fprintf(stream, "! %s\n", error.message);
  else if (what != TRANSCRIBE_BOARDS)
    fputs(minclue_reader_footer(reader), stream);
  minclue_reader_free(reader);
  return capture_end(&capture);
}

char *transcribe_pieces(const char *text, size_t length, size_t piece,
                        const minclue_options *options, Transcription what) {
  minclue_reader *reader;
  minclue_error error;
  if (!minclue_reader_from_text(text, length, options, &reader, &error)) {
    reader_take_pieces(reader, piece);
    return transcribe(reader, what);
  }
  Capture capture;
  fprintf(capture_begin(&capture), "! %s\n", error.message);
  return capture_end(&capture);
}

char *transcribe_text(const char *text, size_t length, const minclue_options *options,
                      Transcription what) {
  return transcribe_pieces(text, length, 0, options, what);
}
