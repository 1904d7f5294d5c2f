/* All that a reader makes of an input, as text that tests can compare. */
#ifndef MINCLUE_TESTS_TRANSCRIPT_H
#define MINCLUE_TESTS_TRANSCRIPT_H

#include "minclue.h"

typedef enum {
  /* A line for each record: "BOARD", "BOARD,SOLUTION" or "LINE:COLUMN: cause". Boxes or rules that
   * are not the usual ones follow as " 3x2" or " x". An input that fails ends in "! cause". */
  TRANSCRIBE_BOARDS,
  TRANSCRIBE_ALL,    /* also each record's line, symbols and text */
  TRANSCRIBE_CLEANED /* the header, the text of the readable records and the footer */
} Transcription;

/* Frees the reader. Release the result with free. */
char *transcribe(minclue_reader *reader, Transcription what);
char *transcribe_text(const char *text, size_t length, const minclue_options *options,
                      Transcription what);

/* The same, as it would come from a slow pipe. */
char *transcribe_pieces(const char *text, size_t length, size_t piece,
                        const minclue_options *options, Transcription what);

#endif
