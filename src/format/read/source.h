/* A sliding window of UTF-8 over a descriptor or a text. Offsets count from the start of the input,
 * and stay valid when the window moves. */
#ifndef MINCLUE_FORMAT_READ_SOURCE_H
#define MINCLUE_FORMAT_READ_SOURCE_H

#include "format/read/encoding.h"

enum { MAX_LINE_BYTES = 1 << 20 };

typedef struct {
  uint64_t start, end;
} Span;

typedef struct {
  int descriptor; /* negative for a text */
  const char *bytes;
  Span held;             /* `bytes` is at held.start */
  TextEncoding encoding; /* its unit is 0 until the first bytes have come */
  bool ended;            /* nothing follows the window */
  minclue_status status;
  minclue_error error;

  char *buffer;
  size_t capacity;
  const uint8_t *raw; /* not yet converted */
  size_t raw_length;
  uint8_t *raw_buffer;
} Source;

void source_from_descriptor(Source *source, int descriptor);
void source_from_text(Source *source, const char *text, size_t length);
void source_release(Source *source);
/* Reads more, and may forget what lies before `keep`. False if nothing came in that time. */
bool source_fill(Source *source, uint64_t keep, int milliseconds);
void source_fail_memory(Source *source);
/* Finds the end of the line at line->start, and the start of the next. When the window does not
 * hold all of it, returns false with line->end as far as it goes. */
bool source_find_line(const Source *source, Span *line, uint64_t *next);

static inline const char *source_at(const Source *source, uint64_t offset) {
  return source->bytes + (offset - source->held.start);
}
static inline size_t span_length(Span span) { return (size_t)(span.end - span.start); }

#endif
