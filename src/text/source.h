/* Bytes as text: a sliding window of UTF-8. Every reader gets its input through this. Offsets count
 * from the start of the text, and stay valid when the window moves.
 *
 * Narrow text is not converted, so that a record can be written back byte for byte. */
#ifndef MINCLUE_TEXT_SOURCE_H
#define MINCLUE_TEXT_SOURCE_H

#include <iconv.h>
#include <string.h>

#include "text/bytes.h"
#include "text/encoding.h"

/* The limit of a line of free text, of one value, and of one record. */
enum { MAX_TEXT_BYTES = 1 << 20 };
enum { MAX_NESTING = 16 };

typedef struct {
  const char *bytes;
  size_t length;
} Text;

typedef struct {
  uint64_t start, end;
} Span;

typedef struct {
  uint64_t offset, line, column;
  int returns; /* the CRs just before it */
} Place;

typedef struct {
  char *window;
  Span held;             /* `window` is at held.start */
  bool ended;            /* nothing follows the window */
  minclue_status status; /* what ended it early */
  minclue_error error;

  Bytes bytes;
  size_t capacity;
  TextEncoding encoding; /* its unit is 0 until the first bytes have come */
  bool marked;           /* it is UTF-8, and had a byte order mark */
  iconv_t converter;
  char carried[2 * ENCODING_SAMPLE]; /* too few bytes to judge or to convert */
  size_t carried_length;
} Source;

/* Ends the text here, with a cause as for FAIL_AT. Yields false. */
#define SOURCE_FAIL(source, ...) source_end(source, FAIL_AT(&(source)->error, __VA_ARGS__))

void source_release(Source *source);
/* Reads more, and may forget what lies before `keep`. False if nothing came in that time. */
bool source_fill(Source *source, uint64_t keep, int milliseconds);
bool source_end(Source *source, minclue_status status);
bool source_fail_memory(Source *source);
/* Finds the end of the line at line->start, and the start of the next. When the window does not
 * hold all of it, returns false with line->end as far as it goes. */
bool source_find_line(const Source *source, Span *line, uint64_t *next);
/* Moves the place forward to an offset. */
void source_advance(const Source *source, Place *place, uint64_t offset);

/* By length, then by bytes. */
int text_compare(Text first, Text second);

static inline bool text_is(Text text, const char *word) {
  return !text_compare(text, (Text){word, strlen(word)});
}
static inline const char *source_at(const Source *source, uint64_t offset) {
  return source->window ? source->window + (offset - source->held.start) : "";
}
static inline size_t span_length(Span span) { return (size_t)(span.end - span.start); }
static inline bool source_holds(const Source *source, Span span) {
  return span.start >= source->held.start && span.start < span.end;
}
static inline Text source_text(const Source *source, Span span) {
  return (Text){source_at(source, span.start), span_length(span)};
}

#endif
