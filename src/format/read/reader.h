/* The reader behind minclue_reader_next. It never waits in the middle of a record: a step that
 * lacks input leaves everything as it was, and is taken again once more has come. */
#ifndef MINCLUE_FORMAT_READ_READER_H
#define MINCLUE_FORMAT_READ_READER_H

#include "format/read/layout.h"

/* How a reader reads. None of it changes once there has been a record. */
typedef struct {
  Dialect dialect;
  Formats formats;
  bool padded, keeps_all;
  bool marked; /* the input is UTF-8 with a byte order mark */
} ReaderManner;

ReaderManner reader_manner(const minclue_reader *reader);
/* What follows the last record, once a reader that keeps all has come to the end. */
Text reader_tail(const minclue_reader *reader);

/* Whether minclue_reader_next would return without waiting, after waiting at most this long for
 * input. Like that function, it ends the life of the previous record. */
bool reader_ready(minclue_reader *reader, int milliseconds);
/* For tests, which compare the short cut for plain lines with the general rules. */
void reader_forgo_short_cut(minclue_reader *reader);

/* For tests too: a text then comes in pieces of so few bytes, as from a slow pipe. */
void reader_take_pieces(minclue_reader *reader, size_t bytes);

#endif
