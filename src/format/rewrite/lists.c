/* A new field in JSON and in Python's lists, spaced and quoted as its neighbours are. */
#include "format/rewrite/field.h"

typedef struct {
  size_t place; /* after the last entry */
  bool comma;   /* one is due there */
  Text space;   /* between entries */
  char quote;
  bool roomy; /* a space follows a colon */
} Insertion;

/* Past the string that starts here. */
static size_t skip_string(Text text, size_t start) {
  size_t at = start + 1;
  while (at < text.length && text.bytes[at] != text.bytes[start])
    at += 1U + (text.bytes[at] == '\\');
  return at + 1;
}

/* Where a comment starts on the line that ends here, or else that end. */
static size_t before_comment(Text text, size_t end) {
  size_t at = text_line_start(text, end);
  text.length = end;
  while ((at = text_find(text, at, "\"'#%/")) < end) {
    if (text_has_at(text, at, "#%") || (text.bytes[at] == '/' && text_has_at(text, at + 1, "/*")))
      return at;
    at = text.bytes[at] == '/' ? at + 1 : skip_string(text, at);
  }
  return end;
}

/* For the list or the object that ends the text. `sample` shows how entries are written. */
static Insertion find_insertion(Text text, Text sample) {
  const size_t bracket = text_skip_back(text, text.length, SPACE),
               quote = text_find(sample, 0, "\"'");
  size_t place = bracket - (bracket > 0);
  for (size_t end = place; (place = text_skip_back(text, end, SPACE)) < end &&
                           text_has_any(text_slice(text, place, end), "\r\n");)
    end = before_comment(text, place);
  const size_t first = text_skip(sample, 1, SPACE), mark = text_find(sample, 0, ",:");
  const bool roomy = text_has_at(sample, mark + 1, " "),
             indented = sample.length && text_has_any(text_slice(sample, 1, first), "\r\n");
  return (Insertion){place, !text_has_at(text, place - 1, ",[{("),
                     indented ? text_slice(sample, 1, first) : text_of(roomy ? " " : ""),
                     quote < sample.length ? sample.bytes[quote] : '"', roomy};
}

static void add_string(Buffer *output, Text text, char quote) {
  buffer_repeat(output, quote, 1);
  buffer_add_escaped(output, text, QUOTING_LISTS, quote);
  buffer_repeat(output, quote, 1);
}

static void add_key(Buffer *output, Text name, const Insertion *insertion) {
  add_string(output, name, insertion->quote);
  buffer_put(output, insertion->roomy ? ": " : ":");
}

static bool is_grid(const Addition *addition) {
  return addition->solution ||
         (addition->cells &&
          addition->value.length == (size_t)addition->record->board->rules->cell_count);
}

static void add_value(const Addition *addition, Buffer *output, char quote) {
  const Text value = addition->value;
  if (!value.length)
    buffer_put(output, quote == '"' ? "null" : "None");
  else if (!is_grid(addition) && text_skip(value, 0, "0123456789") == value.length &&
           (value.length == 1 || *value.bytes != '0'))
    buffer_add(output, value);
  else
    add_string(output, value, quote);
}

static void add_pair(const Addition *addition, const Insertion *insertion) {
  add_key(addition->output, buffer_text(&addition->field->name), insertion);
  add_value(addition, addition->output, insertion->quote);
}

/* Adds the text up to where a new entry goes. */
static void open_entry(Buffer *output, Text text, const Insertion *insertion) {
  buffer_add(output, text_slice(text, 0, insertion->place));
  buffer_put(output, insertion->comma ? "," : "");
  buffer_add(output, insertion->space);
}

static void add_to_object(const Addition *addition) {
  const Insertion insertion = find_insertion(addition->body, addition->body);
  field_avoid_names(addition->field, addition->body, ":");
  open_entry(addition->output, addition->body, &insertion);
  add_pair(addition, &insertion);
  buffer_add(addition->output, text_from(addition->body, insertion.place));
}

/* Adds the gap, in which the list of names gains one. */
static void add_header(const Addition *addition) {
  const Text header = text_slice(addition->gap, 0, addition->layout.header - 1U);
  size_t start = header.length;
  while (start && !text_has_at(header, start, "[("))
    start--;
  const Insertion insertion = find_insertion(header, text_from(header, start));
  field_forget_name(addition->field);
  field_avoid_names(addition->field, text_from(header, start), ",])");
  open_entry(addition->output, header, &insertion);
  add_string(addition->output, buffer_text(&addition->field->name), insertion.quote);
  buffer_add(addition->output, text_from(addition->gap, insertion.place));
}

/* Among fields without names, a grid is read as a board, unless it is the one solution. So any
 * other goes in an object, under a name. */
static void add_to_tuple(const Addition *addition) {
  const minclue_record *record = addition->record;
  const Insertion insertion = find_insertion(addition->body, addition->body);
  const bool wrapped = !addition->layout.named && is_grid(addition) &&
                       (!addition->solution || record->solution ||
                        !memchr(addition->cells, 0, (size_t)record->board->rules->cell_count));
  open_entry(addition->output, addition->body, &insertion);
  if (wrapped) {
    if (addition->solution && !addition->field->number)
      field_next_name(addition->field);
    buffer_put(addition->output, "{");
    add_pair(addition, &insertion);
    buffer_put(addition->output, "}");
  } else {
    add_value(addition, addition->output, insertion.quote);
  }
  buffer_add(addition->output, text_from(addition->body, insertion.place));
}

static void wrap_value(const Addition *addition) {
  const Text body = addition->body;
  const size_t end = text_skip_back(body, body.length, SPACE);
  const Insertion insertion = {.quote =
                                   text_has_at(body, text_find(body, 0, "\"'"), "'") ? '\'' : '"'};
  buffer_put(addition->output, "{");
  add_key(addition->output, text_of("puzzle"), &insertion);
  buffer_add(addition->output, end ? text_slice(body, 0, end) : text_of("null"));
  buffer_put(addition->output, ",");
  add_pair(addition, &insertion);
  buffer_put(addition->output, "}");
  buffer_add(addition->output, text_from(body, end));
}

/* NumPy prints no commas, without which neither a field nor an object can follow another. */
static bool lacks_commas(const Addition *addition) {
  const Text body = addition->body;
  return addition->cells && text_has_at(body, 0, "[") && !text_has_any(body, ",");
}

static void add_remark(const Addition *addition) {
  const size_t end = text_skip_back(addition->body, addition->body.length, SPACE);
  buffer_add(addition->output, text_slice(addition->body, 0, end));
  buffer_put(addition->output, " /* ");
  const size_t start = addition->output->length;
  add_pair(addition, &(Insertion){.quote = '"', .roomy = true});
  for (size_t at = start; at < addition->output->length; at++)
    if (addition->output->bytes[at] == '*')
      addition->output->bytes[at] = '_';
  buffer_put(addition->output, " */");
  buffer_add(addition->output, text_from(addition->body, end));
}

/* The length of the key that the entry starts with, through its colon; or 0. */
static size_t key_length(Text entry) {
  const size_t end =
      text_has_at(entry, 0, "\"'") ? skip_string(entry, 0) : text_find(entry, 0, SPACE ":,[]{}()");
  const size_t at = text_skip(entry, end, SPACE);
  return text_has_at(entry, at, ":") ? text_skip(entry, at + 1, " ") : 0;
}

/* The new column follows the table's last, so its values wait until then. */
static void add_to_column(const Addition *addition) {
  NewField *field = addition->field;
  const Text body = addition->body, key = {body.bytes, key_length(body)};
  const size_t quote = text_find(body, 0, "\"'");
  const bool roomy = text_has_at(addition->gap, addition->gap.length - 1, " ");
  Insertion insertion = find_insertion(body, (Text){"", 0});
  insertion.quote = quote < body.length ? body.bytes[quote] : '"';
  insertion.roomy = roomy;
  field_avoid_names(field, addition->gap, ":");
  buffer_put(&field->column, !field->column.length ? key.length ? "{" : "[" : roomy ? ", " : ",");
  buffer_add(&field->column, key);
  add_value(addition, &field->column, insertion.quote);
  if (!addition->layout.last) {
    buffer_add(addition->output, body);
    return;
  }
  field_avoid_names(field, body, ":");
  insertion.space = text_of(roomy ? " " : "");
  open_entry(addition->output, body, &insertion);
  add_key(addition->output, buffer_text(&field->name), &insertion);
  buffer_add(addition->output, buffer_text(&field->column));
  buffer_put(addition->output, key.length ? "}" : "]");
  buffer_add(addition->output, text_from(body, insertion.place));
  field->column.length = 0;
}

void field_add_to_lists(const Addition *addition) {
  if (addition->layout.header)
    add_header(addition);
  const RecordShape shape = addition->layout.shape;
  if (shape == SHAPE_OBJECT)
    add_to_object(addition);
  else if (shape == SHAPE_ENTRY)
    add_to_column(addition);
  else if (!addition->layout.named && lacks_commas(addition))
    add_remark(addition);
  else
    (shape == SHAPE_TUPLE ? add_to_tuple : wrap_value)(addition);
}
