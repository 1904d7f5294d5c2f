#include "format/read/lines.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"

void lines_release(Lines *lines) {
  source_release(&lines->source);
  free(lines->ahead);
  free(lines->glyphs);
}

bool lines_wait(Lines *lines, int milliseconds) {
  const uint64_t ahead = lines->held_by_parser ? UINT64_MAX
                         : lines->count        ? lines_at(lines, 0)->text.start
                                               : lines->offset;
  const uint64_t keep = lines->keeps_all && lines->given < lines->keep ? lines->given : lines->keep;
  return source_fill(&lines->source, keep < ahead ? keep : ahead, milliseconds);
}

static bool read_line(Lines *lines, Line *line) {
  Source *source = &lines->source;
  *line = (Line){.number = lines->read + 1, .text.start = lines->offset};
  for (;;) {
    const bool found = source_find_line(source, &line->text, &line->next);
    if (line_classify_start(source, line, found || source->ended))
      return true;
    if (span_length(line->text) > MAX_TEXT_BYTES)
      return SOURCE_FAIL(source, line->number, 0, "line is over the limit of 1 MiB");
    if (found)
      break;
    if (source->ended)
      return false;
    if (!lines_wait(lines, 0)) {
      lines->starved = true;
      return false;
    }
  }
  if (!ARRAY_RESERVE(lines->glyphs, lines->glyph_capacity, span_length(line->text) + 1))
    return source_fail_memory(source);
  lines->decoded_line = 0;
  lines->offset = line->next;
  lines->read++;
  return true;
}

const Line *lines_peek(Lines *lines, size_t index) {
  while (index >= lines->count) {
    if (lines->count && lines_at(lines, lines->count - 1)->partial)
      return NULL;
    if (lines->first > lines->count) {
      memmove(lines->ahead, lines_at(lines, 0), lines->count * sizeof(Line));
      lines->first = 0;
    }
    const size_t end = lines->first + lines->count;
    if (!ARRAY_RESERVE(lines->ahead, lines->capacity, end + 1)) {
      source_fail_memory(&lines->source);
      return NULL;
    }
    if (!read_line(lines, &lines->ahead[end]))
      return NULL;
    if (!lines->ahead[end].partial)
      line_classify(lines, &lines->ahead[end]);
    lines->count++;
  }
  return lines_at(lines, index);
}

void lines_seek(Lines *lines, uint64_t offset, uint64_t number) {
  lines->count = lines->decoded_line = 0;
  lines->offset = offset;
  lines->read = number - 1;
}

void lines_drop(Lines *lines, size_t count) {
  lines->first += count;
  lines->count -= count;
}

void lines_abandon(Lines *lines) {
  lines->count = 0;
  lines->offset = lines->source.held.end;
  lines->source.ended = true;
}

Glyphs lines_glyphs(Lines *lines, const Line *line) {
  if (lines->decoded_line != line->number)
    lines->decoded = glyphs_decode(&lines->dialect, source_at(&lines->source, line->text.start),
                                   span_length(line->text), lines->glyphs);
  lines->decoded_line = line->number;
  return lines->decoded;
}

uint64_t lines_offset(const Lines *lines, const Line *line, int index) {
  if (lines->decoded_line == line->number &&
      (size_t)lines->decoded.count == span_length(line->text))
    return line->text.start + (uint64_t)index;
  for (Span rest = line->text;;) {
    Glyph glyph;
    const char *text = source_at(&lines->source, rest.start);
    const size_t length = rest.start < rest.end ? utf8_get(text, span_length(rest), &glyph) : 0;
    if (!length || (index -= glyphs_decode(&lines->dialect, text, length, &glyph).count) < 0)
      return rest.start;
    rest.start += length;
  }
}

Glyphs lines_tidy(Lines *lines, const Line *line) {
  const int count = lines_glyphs(lines, line).count;
  lines->decoded_line = 0;
  return row_tidy(&lines->dialect, lines->glyphs, count);
}

Row *lines_row(Lines *lines, const Line *line) {
  row_split(&lines->dialect, lines_tidy(lines, line), line->number, &lines->row);
  return &lines->row;
}
