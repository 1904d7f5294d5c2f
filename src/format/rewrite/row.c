/* A new field in CSV: the last column. */
#include "format/rewrite/row.h"

#include "format/rewrite/field.h"
#include "text/csv.h"
#include "text/vocabulary.h"

Text row_header(Text text, char delimiter, bool *failed) {
  Source source = text_as_source(text);
  Tree tree = {0};
  text.length = csv_read_first_row(&source, delimiter, &tree) ? tree.nodes->span.end : 0;
  *failed |= source.status == MINCLUE_NO_MEMORY;
  tree_release(&tree);
  return text;
}

static size_t end_of_line(Text row) { return text_skip_back(row, row.length, "\r\n"); }

/* As in Markdown's tables. */
static bool has_borders(Text row, char delimiter) {
  return delimiter == '|' && text_has_at(row, 0, "|") &&
         text_has_at(row, end_of_line(row) - 1, "|");
}

static bool needs_quotes(Text value, char delimiter) {
  uint8_t found = 0; /* without a branch, so that it is done in vectors */
  for (size_t at = 0; at < value.length; at++)
    found |= (value.bytes[at] == delimiter) | (value.bytes[at] == '"') |
             ((uint8_t)value.bytes[at] < ' ');
  return found;
}

/* Adds the row, with the value at `place` after so many delimiters. */
static void add_row(Buffer *output, Text row, size_t place, char delimiter, size_t delimiters,
                    Text value) {
  const bool bordered = has_borders(row, delimiter) && delimiters == 1 && place == end_of_line(row);
  buffer_add(output, text_slice(row, 0, place));
  buffer_repeat(output, bordered ? ' ' : delimiter, delimiters);
  if (needs_quotes(value, delimiter)) {
    buffer_put(output, "\"");
    buffer_add_escaped(output, value, QUOTING_CSV, '"');
    buffer_put(output, "\"");
  } else {
    buffer_add(output, value);
  }
  if (bordered)
    buffer_put(output, " |");
  buffer_add(output, text_from(row, place));
}

static bool has_column(const Tree *header, Text name) {
  EACH_CHILD (column, header->nodes) {
    if (column->length == name.length &&
        letters_match(node_text(header, column).bytes, name.bytes, name.length))
      return true;
  }
  return false;
}

/* Adds the gap, in which the header gains a name and the line under it some dashes. */
static void add_header(const Addition *addition, char delimiter) {
  NewField *field = addition->field;
  const size_t start = addition->layout.header - 1U;
  Text header = text_from(addition->gap, start);
  Source source = text_as_source(header);
  Tree tree = {0};
  const bool parsed = csv_read_first_row(&source, delimiter, &tree);
  field_forget_name(field);
  while (parsed && !field->name.failed && has_column(&tree, buffer_text(&field->name)))
    field_next_name(field);
  field->columns = parsed ? tree.nodes->count : 0;
  header.length = parsed ? tree.nodes->span.end : 0;
  addition->output->failed |= source.status == MINCLUE_NO_MEMORY;
  tree_release(&tree);
  field->header.length = 0;
  add_row(&field->header, header, end_of_line(header), delimiter, 1, buffer_text(&field->name));
  buffer_add(addition->output, text_slice(addition->gap, 0, start));
  buffer_add(addition->output, buffer_text(&field->header));
  const Text rest = text_from(addition->gap, start + header.length);
  const size_t divider = text_skip(rest, 0, "|-: ");
  buffer_add(addition->output, text_slice(rest, 0, divider));
  if (has_borders(header, delimiter) && has_borders(text_slice(rest, 0, divider), delimiter))
    buffer_put(addition->output, "---|");
  buffer_add(addition->output, text_from(rest, divider));
}

/* Returns how many delimiters bring the value under its name. The place moves back over fields that
 * the header lacks, unless the board has slipped among them. */
static size_t fit_to_header(const Addition *addition, char delimiter, size_t *place) {
  const uint32_t columns = addition->field->columns;
  Source source = text_as_source(addition->body);
  Tree tree = {0};
  const uint32_t count =
      csv_read_first_row(&source, delimiter, &tree) ? tree.nodes->count : columns;
  if (columns && count > columns &&
      addition->record->board_text.start < addition->layout.gap + tree.nodes[columns].span.end)
    *place = tree.nodes[columns].span.end;
  addition->output->failed |= source.status == MINCLUE_NO_MEMORY;
  tree_release(&tree);
  return count < columns ? columns - count + 1 : 1;
}

void field_add_to_row(const Addition *addition) {
  const RecordLayout layout = addition->layout;
  const char delimiter = addition->field->separator = LAYOUT_DELIMITERS[layout.delimiter];
  Buffer *output = addition->output;
  addition->field->commented = false;
  if (layout.header)
    add_header(addition, delimiter);
  const size_t start = output->length, end = end_of_line(addition->body);
  size_t place = end;
  const size_t delimiters =
      layout.named && layout.unusual ? fit_to_header(addition, delimiter, &place) : 1;
  add_row(output, addition->body, place, delimiter, delimiters, addition->value);
  const Text header = layout.named ? buffer_text(&addition->field->header) : (Text){0};
  if (!layout.unusual || field_reads_back(addition, start, header))
    return;
  /* The fields of a short row may have slipped, so that padding would give them wrong names. */
  output->length = start;
  add_row(output, addition->body, end, delimiter, 1, addition->value);
  if (field_reads_back(addition, start, header))
    return;
  output->length = start;
  field_add_comment(addition);
}
