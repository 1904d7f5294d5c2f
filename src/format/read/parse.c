/* A text that holds just one board. */
#include <string.h>

#include "support/error.h"

static minclue_status next_sound_record(minclue_reader *reader, const minclue_record **record,
                                        minclue_error *error) {
  const minclue_status status = minclue_reader_next(reader, record, error);
  if (status || !(*record)->fault)
    return status;
  if (error)
    *error = *(*record)->fault;
  return MINCLUE_BAD_INPUT;
}

static minclue_status read_only_board(minclue_reader *reader, minclue_board **board,
                                      minclue_error *error) {
  const minclue_record *record;
  minclue_status status = next_sound_record(reader, &record, error);
  if (status)
    return status;
  if (minclue_board_copy(record->board, board))
    return FAIL_MEMORY(error);
  status = next_sound_record(reader, &record, error);
  if (!status)
    return FAIL_AT(error, record->line, 0, "expected one board, but here is a second");
  return status == MINCLUE_END ? MINCLUE_OK : status;
}

minclue_status minclue_board_parse(const char *text, const minclue_options *options,
                                   minclue_board **board, minclue_error *error) {
  minclue_reader *reader;
  *board = NULL;
  minclue_status status = minclue_reader_from_text(text, strlen(text), options, &reader, error);
  if (!status)
    status = read_only_board(reader, board, error);
  if (status) {
    minclue_board_free(*board);
    *board = NULL;
  }
  minclue_reader_free(reader);
  return status;
}
