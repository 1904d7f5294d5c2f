/* Readers keep no labels, as nothing else needs them. So the record's text is parsed once more. */
#include "format/write/booklet/labels.h"

#include <stdlib.h>

#include "text/csv.h"
#include "text/json_document.h"
#include "text/vocabulary.h"
#include "text/xml.h"

/* A label takes the first of its names that has any text. */
static const struct {
  const char *words;
  Label label;
} NAMES[] = {{"title ", LABEL_TITLE},
             {"name ", LABEL_TITLE},
             {"author ", LABEL_AUTHOR},
             {"ruleset ", LABEL_RULES}};

enum { NAME_COUNT = sizeof NAMES / sizeof *NAMES };

static const Place START = {.line = 1, .column = 1};

static bool is_space(char byte) { return byte && strchr(" \t\r\n", byte); }

static Text trimmed(Text text) {
  while (text.length && is_space(text.bytes[text.length - 1]))
    text.length--;
  while (text.length && is_space(*text.bytes))
    text = (Text){text.bytes + 1, text.length - 1};
  return text;
}

static bool keep(Labels *labels, Label label, Text text) {
  text = trimmed(text);
  if (!text.length || labels->texts[label].length)
    return true;
  char *copy = malloc(text.length);
  if (copy)
    labels->texts[label] = (Text){memcpy(copy, text.bytes, text.length), text.length};
  return copy;
}

void labels_release(Labels *labels) {
  for (Label label = 0; label < LABEL_COUNT; label++)
    free((char *)labels->texts[label].bytes);
}

/* ---- JSON and XML ---- */

static bool keep_fields(Labels *labels, const Tree *tree, const Node *object) {
  for (size_t i = 0; i < NAME_COUNT; i++)
    EACH_CHILD (field, object) {
      /* An element's text is its only child. */
      const Node *value = field->size == 2 && !field[1].name_length ? field + 1 : field;
      if (vocabulary_has(NAMES[i].words, node_name(tree, field)) && !node_is_nested(value) &&
          !node_is_null(tree, value) && !keep(labels, NAMES[i].label, node_text(tree, value)))
        return false;
    }
  return true;
}

static bool read_json(Labels *labels, Text text) {
  JsonDocument document;
  const Node *object =
      json_document_read(&document, (Bytes){.text = text.bytes, .length = text.length});
  const bool kept = !object || keep_fields(labels, &document.tree, object);
  return json_document_close(&document, NULL) != MINCLUE_NO_MEMORY && kept;
}

/* A tree with all of a text in its source. */
typedef struct {
  Source source;
  Tree tree;
} Parsed;

static void open_parsed(Parsed *parsed, Text text) {
  *parsed = (Parsed){.source.bytes = {.text = text.bytes, .length = text.length}};
  while (!parsed->source.ended)
    source_fill(&parsed->source, 0, -1);
}

static bool close_parsed(Parsed *parsed) {
  tree_release(&parsed->tree);
  source_release(&parsed->source);
  return parsed->source.status != MINCLUE_NO_MEMORY;
}

static bool read_xml(Labels *labels, Text text) {
  Parsed parsed;
  Xml xml = {0};
  open_parsed(&parsed, text);
  Parse step = PARSE_DAMAGED;
  if (tree_begin(&parsed.tree, &parsed.source, START) && xml_begin(&xml, &parsed.tree, START))
    while ((step = xml_step(&xml)) == PARSE_MORE)
      ;
  const bool kept = step != PARSE_DONE || parsed.tree.node_count < 2 ||
                    keep_fields(labels, &parsed.tree, parsed.tree.nodes + 1);
  xml_release(&xml);
  return close_parsed(&parsed) && kept;
}

/* ---- Tables ---- */

/* The number of fields, or 0. */
static uint32_t read_row(Parsed *parsed, char delimiter) {
  const bool read =
      !parsed->source.status && csv_read_first_row(&parsed->source, delimiter, &parsed->tree);
  return read ? parsed->tree.nodes->count : 0;
}

static bool find_in_line(LabelColumns *columns, Text line) {
  Parsed parsed;
  open_parsed(&parsed, line);
  for (const char *delimiter = ",;\t|"; *delimiter && !columns->delimiter; delimiter++) {
    columns->count = read_row(&parsed, *delimiter);
    for (size_t i = NAME_COUNT; columns->count > 1 && i--;)
      for (uint32_t column = columns->count; column--;)
        if (vocabulary_has(NAMES[i].words, trimmed(csv_field(&parsed.tree, column)))) {
          columns->places[NAMES[i].label] = column + 1;
          columns->delimiter = *delimiter;
        }
  }
  return close_parsed(&parsed);
}

/* Titles and comments may stand around the row of names. */
bool labels_find_columns(LabelColumns *columns, const char *header) {
  *columns = (LabelColumns){0};
  while (*(header += strspn(header, "\r\n")) && !columns->delimiter) {
    const Text line = {header, strcspn(header, "\r\n")};
    if (!find_in_line(columns, line))
      return false;
    header += line.length;
  }
  return true;
}

static bool read_columns(Labels *labels, Text text, const LabelColumns *columns) {
  Parsed parsed;
  open_parsed(&parsed, text);
  const bool fits = read_row(&parsed, columns->delimiter) == columns->count;
  bool kept = true;
  for (Label label = 0; fits && kept && label < LABEL_COUNT; label++)
    kept = !columns->places[label] ||
           keep(labels, label, csv_field(&parsed.tree, columns->places[label] - 1));
  return close_parsed(&parsed) && kept;
}

bool labels_read_link(Labels *labels, const Origin *origin) {
  return !origin->text || read_json(labels, (Text){origin->text, origin->length});
}

bool labels_read_record(Labels *labels, Text record, const LabelColumns *columns) {
  const Text text = trimmed(record);
  if (!text.length)
    return true;
  if (columns->delimiter && !read_columns(labels, record, columns))
    return false;
  return *text.bytes == '{' ? read_json(labels, text)
                            : *text.bytes != '<' || read_xml(labels, text);
}
