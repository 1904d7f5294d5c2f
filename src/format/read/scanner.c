#include "format/read/scanner.h"

bool scanner_take_line(Scanner *scanner, Lines *lines) {
  Line line;
  if (!lines_take(lines, &line))
    return false;
  *scanner = (Scanner){.line = line, .open = true, .counted_to = line.text.start};
  scanner->text = lines_glyphs(lines, &line);
  return true;
}

uint64_t scanner_offset(Scanner *scanner, const Lines *lines, int index) {
  const Span line = scanner->line.text;
  if ((size_t)scanner->text.count == span_length(line))
    return line.start + (uint64_t)index;
  if (index < scanner->counted) {
    scanner->counted = 0;
    scanner->counted_to = line.start;
  }
  while (scanner->counted < index && scanner->counted_to < line.end) {
    const char *text = source_at(&lines->source, scanner->counted_to);
    Glyph glyph;
    const size_t length = utf8_get(text, (size_t)(line.end - scanner->counted_to), &glyph);
    scanner->counted += glyphs_decode(&lines->dialect, text, length, &glyph).count;
    scanner->counted_to += length;
  }
  return scanner->counted_to;
}
