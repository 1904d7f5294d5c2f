#include "text/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"
#include "text/unicode.h"

/* Wide text grows by at most half in UTF-8, or by a replacement for its odd last bytes. */
enum { MOST_GROWTH = 2 };
enum { SEARCH_STRIDE = 256 };

void source_release(Source *source) {
  if (source->encoding.unit > 1)
    iconv_close(source->converter);
  bytes_release(&source->bytes);
  free(source->window);
}

bool source_end(Source *source, minclue_status status) {
  source->status = status;
  source->ended = true;
  return false;
}

bool source_fail_memory(Source *source) { return source_end(source, FAIL_MEMORY(&source->error)); }

static char *make_room(Source *source, uint64_t keep, size_t room) {
  if (keep > source->held.start) {
    memmove(source->window, source_at(source, keep), (size_t)(source->held.end - keep));
    source->held.start = keep;
  }
  const size_t length = span_length(source->held);
  return ARRAY_RESERVE(source->window, source->capacity, length + room) ? source->window + length
                                                                        : NULL;
}

static bool detect(Source *source, char **raw, size_t *length) {
  TextEncoding encoding;
  size_t mark;
  if (encoding_detect((uint8_t *)*raw, *length, &encoding, &mark, &source->error))
    return source_end(source, MINCLUE_BAD_INPUT);
  if (encoding.unit > 1 && (intptr_t)(source->converter = iconv_open("UTF-8", encoding.name)) == -1)
    return source_end(source, FAIL_SYSTEM(&source->error, errno, "convert", encoding.name));
  source->encoding = encoding;
  source->marked = mark && encoding.unit == 1;
  *raw += mark;
  *length -= mark;
  return true;
}

/* Leaves a character that is not all there yet. Returns the end of the text. */
static char *convert(Source *source, char **raw, size_t *length, char *text) {
  const size_t unit = source->encoding.unit;
  if (unit == 1) {
    text = (char *)memcpy(text, *raw, *length) + *length;
    *length = 0;
  }
  for (size_t room = (size_t)(*raw - text); *length;) {
    if (iconv(source->converter, raw, length, &text, &room) != (size_t)-1 ||
        (errno != EILSEQ && !source->ended))
      break;
    /* A shell that appends to wide text leaves a narrow line end. */
    text += utf8_put(*length < unit && **raw == '\n' ? '\n' : UNICODE_REPLACEMENT, text);
    *raw += unit;
    *length -= *length < unit ? *length : unit;
  }
  return text;
}

bool source_fill(Source *source, uint64_t keep, int milliseconds) {
  if (source->ended)
    return true;
  /* Wide bytes are read to the end of the room, and converted to its start. */
  const bool direct = source->encoding.unit == 1;
  const size_t most = bytes_most(&source->bytes) + sizeof source->carried;
  char *end = make_room(source, keep, direct ? most : (MOST_GROWTH + 1) * most);
  if (!end)
    return !source_fail_memory(source);
  char *raw =
      direct ? end : memcpy(end + MOST_GROWTH * most, source->carried, source->carried_length);
  size_t count;
  const minclue_status status = bytes_read(&source->bytes, raw + source->carried_length, &count,
                                           milliseconds, &source->error);
  if (status)
    source_end(source, status == MINCLUE_END ? MINCLUE_OK : status);
  if (direct) {
    source->held.end += count;
    return count || status;
  }
  size_t length = source->carried_length + count;
  if (source->encoding.unit ||
      ((status || length >= ENCODING_SAMPLE) && detect(source, &raw, &length)))
    source->held.end += (uint64_t)(convert(source, &raw, &length, end) - end);
  source->carried_length = source->ended ? 0 : length;
  memcpy(source->carried, raw, source->carried_length);
  return count || status;
}

/* In strides, so that a file with only one kind of line end is not searched whole for the other. */
static const char *find_line_end(const char *from, const char *limit) {
  while (from < limit) {
    const size_t length = limit - from < SEARCH_STRIDE ? (size_t)(limit - from) : SEARCH_STRIDE;
    const char *feed = memchr(from, '\n', length);
    const char *carriage = memchr(from, '\r', feed ? (size_t)(feed - from) : length);
    if (carriage || feed)
      return carriage ? carriage : feed;
    from += length;
  }
  return limit;
}

bool source_find_line(const Source *source, Span *line, uint64_t *next) {
  const char *start = source_at(source, line->start), *limit = source_at(source, source->held.end);
  const char *end = find_line_end(start, limit);
  line->end = line->start + (uint64_t)(end - start);
  /* CRLF that has been through a second conversion is CR CR LF. */
  const char *feed = end;
  while (feed < limit && feed < end + 2 && *feed == '\r')
    feed++;
  if (feed == limit && (!source->ended || source->status || start == limit))
    return false;
  *next = line->end + (feed < limit && *feed == '\n' ? (uint64_t)(feed - end) + 1 : end < limit);
  return true;
}

/* Eight at a time, the bytes that are neither controls nor beyond ASCII. */
static size_t count_plain(const char *text, size_t length) {
  size_t count = 0;
  for (uint64_t bytes; count + sizeof bytes <= length; count += sizeof bytes) {
    memcpy(&bytes, text + count, sizeof bytes);
    if (((bytes - 0x2020202020202020U) | bytes) & 0x8080808080808080U)
      break;
  }
  return count;
}

void source_advance(const Source *source, Place *place, uint64_t offset) {
  for (const char *at = source_at(source, place->offset); place->offset < offset;) {
    uint32_t character = (uint8_t)*at;
    const size_t plain = count_plain(at, (size_t)(offset - place->offset));
    if (plain) {
      *place = (Place){place->offset + plain, place->line, place->column + plain, 0};
      at += plain;
      continue;
    }
    const size_t length =
        character < 0x80 ? 1 : utf8_get(at, (size_t)(offset - place->offset), &character);
    at += length;
    place->offset += length;
    place->column = character == '\n' || character == '\r' ? 1 : place->column + 1;
    place->line += character == '\r' || (character == '\n' && !place->returns);
    place->line -= character == '\n' && place->returns > 1;
    place->returns = character == '\r' ? 1 + (place->returns > 0) : 0;
  }
}

int text_compare(Text first, Text second) {
  if (first.length != second.length || !first.length)
    return (first.length > second.length) - (first.length < second.length);
  return memcmp(first.bytes, second.bytes, first.length);
}
