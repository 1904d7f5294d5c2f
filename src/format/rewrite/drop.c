#include "format/rewrite/drop.h"

#define COMMAS ",;" /* lists are read with either */

/* Past one line end, if there is one. */
static size_t past_line_end(Text text, size_t at) {
  at += text_has_at(text, at, "\r");
  return at + text_has_at(text, at, "\n");
}

/* Where the key starts whose colon stands just before `end`. */
static size_t key_start(Text text, size_t end) {
  size_t at = text_skip_back(text, end - 1, SPACE);
  if (!text_has_at(text, at - 1, "\"'")) {
    while (at && !text_has_at(text, at - 1, SPACE ",{"))
      at--;
    return at;
  }
  const char quote = text.bytes[--at];
  while (at && (text.bytes[--at] != quote || text_has_at(text, at - 1, "\\"))) {
  }
  return at;
}

/* It takes the comma before it or, as the first of its list, the one after. */
static Remnant drop_value(Text gap, Text body, Buffer *output) {
  size_t end = text_skip_back(gap, gap.length, SPACE);
  if (text_has_at(gap, end - 1, ":"))
    end = text_skip_back(gap, key_start(gap, end), SPACE);
  const bool follows = text_has_at(gap, end - 1, COMMAS);
  const bool alone_on_lines = !follows && text_line_start(gap, gap.length) == gap.length &&
                              text_has_at(body, body.length - 1, "\r\n");
  if (alone_on_lines) {
    buffer_add(output, gap);
    return REMNANT_COMMA;
  }
  buffer_add(output, text_slice(gap, 0, end - follows));
  buffer_add(output, text_from(body, text_skip_back(body, body.length, SPACE)));
  return follows ? REMNANT_NONE : REMNANT_COMMA;
}

static void drop_element(Text gap, Text body, Buffer *output) {
  const size_t indent = text_skip_back(gap, gap.length, " \t");
  const bool has_line =
      text_line_start(gap, indent) == indent && text_has_at(body, body.length - 1, "\r\n");
  buffer_add(output, text_slice(gap, 0, has_line ? indent : gap.length));
  if (!has_line)
    buffer_add(output, text_from(body, text_skip_back(body, body.length, SPACE)));
}

static size_t last_line(Text gap) {
  return text_line_start(gap, text_skip_back(gap, gap.length, "\r\n"));
}

/* A comment, a fence or a tag may head more than one record. */
static bool is_markup(Text line) { return text_has_at(line, text_skip(line, 0, " \t"), "#%/`~<"); }

/* Whether the text's first line is such as "Rating: 3". */
static bool is_label(Text text) {
  return !is_markup(text) && text_has_at(text, text_find(text, 0, ":\r\n"), ":");
}

LabelPlace drop_find_labels(Text first_gap) {
  return is_label(text_from(first_gap, last_line(first_gap))) ? LABELS_ABOVE : LABELS_BELOW;
}

/* Two titles in a row would not read back. The one above the first record may be the file's. */
static void drop_lines(Text gap, bool first, LabelPlace labels, Buffer *output) {
  size_t end = gap.length;
  const Text title = text_from(gap, last_line(gap));
  if (!first && past_line_end(title, text_find(title, 0, "\r\n")) == title.length &&
      !is_markup(title) && (labels == LABELS_ABOVE || !is_label(title)))
    end -= title.length;
  if (first || text_skip(gap, 0, SPACE) < end)
    buffer_add(output, text_slice(gap, 0, end));
}

Remnant drop_record(RecordLayout layout, Text gap, Text body, bool first, LabelPlace labels,
                    Buffer *output) {
  switch ((RecordShape)layout.shape) {
  case SHAPE_OBJECT:
  case SHAPE_TUPLE:
  case SHAPE_VALUE: return drop_value(gap, body, output);
  case SHAPE_ELEMENT:
  case SHAPE_TEXT: drop_element(gap, body, output); return REMNANT_NONE;
  case SHAPE_ROW: buffer_add(output, gap); return REMNANT_FIELDS;
  default:
    drop_lines(gap, first, labels, output);
    return labels == LABELS_BELOW ? REMNANT_LABELS : REMNANT_FIELDS;
  }
}

/* As field_add_comment writes it. */
static bool is_added_field(Text line) {
  static const char NAMES[][12] = {"solution:", "count:", "grade:", "canonical:"};
  const Text words = text_from(line, text_skip(line, 0, "#/ "));
  for (size_t i = 0; words.length < line.length && i < sizeof NAMES / sizeof *NAMES; i++)
    if (words.length >= strlen(NAMES[i]) && !memcmp(words.bytes, NAMES[i], strlen(NAMES[i])))
      return true;
  return false;
}

size_t drop_remnant_length(Remnant remnant, Text text) {
  if (remnant == REMNANT_COMMA) {
    const size_t comma = text_skip(text, 0, SPACE);
    return text_has_at(text, comma, COMMAS) ? comma + 1 : 0;
  }
  size_t at = 0;
  while ((remnant && is_added_field(text_from(text, at))) ||
         (remnant == REMNANT_LABELS && is_label(text_from(text, at))))
    at = past_line_end(text, text_find(text, at, "\r\n"));
  return at;
}
