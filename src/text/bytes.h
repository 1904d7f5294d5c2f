/* The bytes of a descriptor, a stream or a text, unpacked if they are gzip. */
#ifndef MINCLUE_TEXT_BYTES_H
#define MINCLUE_TEXT_BYTES_H

#include "support/deadline.h"

enum { BYTES_CHUNK = 1 << 16 };

/* Set one of `descriptor`, `stream` and `text`, and zero what is not needed. */
typedef struct {
  int descriptor;
  FILE *stream;
  const char *text;
  size_t length;            /* what is left of the text */
  size_t piece;             /* if not 0, the most of it to give at a time */
  const Deadline *deadline; /* or NULL; once it has passed, no more is read */
  bool begun;
  struct Gzip *gzip;
} Bytes;

/* The most that the next read gives: a chunk, or less for a short text. */
size_t bytes_most(const Bytes *bytes);
/* Reads at most that. The count is 0 if nothing came in that time, which only a descriptor
 * heeds, and MINCLUE_END follows the last byte. */
minclue_status bytes_read(Bytes *bytes, char *place, size_t *count, int milliseconds,
                          minclue_error *error);
void bytes_release(Bytes *bytes);

#endif
