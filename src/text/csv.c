#include "text/csv.h"

#include <csv.h>
#include <stdlib.h>

#include "support/error.h"

typedef struct {
  const CsvRow *row;
  Tree *tree;
  Place field;  /* where the open one starts */
  uint64_t end; /* of what libcsv is being fed, less the delimiter */
  bool failed, ended;
} Parser;

static void on_field(void *bytes, size_t length, void *context) {
  Parser *parser = context;
  Tree *tree = parser->tree;
  parser->failed |= !tree_add(tree, NODE_STRING, parser->field, parser->end, (Text){bytes, length});
  source_advance(tree->source, &parser->field, parser->end);
  parser->field.offset++;
  parser->field.column++;
}

static void on_row(int line_end, void *parser) { (void)line_end, ((Parser *)parser)->ended = true; }

static Parse fail(CsvRow *row, const Parser *parser, const char *cause) {
  const Source *source = parser->tree->source;
  row->quoted =
      parser->field.offset < source->held.end && *source_at(source, parser->field.offset) == '"';
  error_describe(&row->fault, parser->field.line, parser->field.column, "damaged CSV: %s", cause);
  return PARSE_DAMAGED;
}

/* Fed a field at a time, libcsv shows where each one ends. */
static bool feed_line(Parser *parser, struct csv_parser *csv, Span line) {
  const Source *source = parser->tree->source;
  for (uint64_t start = line.start; start <= line.end; start = parser->end + 1) {
    for (parser->end = start;
         parser->end < line.end && *source_at(source, parser->end) != parser->row->delimiter;)
      parser->end++;
    const size_t length = (size_t)(parser->end - start);
    const char *last = parser->end < line.end ? &parser->row->delimiter : "\n";
    if (csv_parse(csv, source_at(source, start), length, on_field, on_row, parser) != length ||
        csv_parse(csv, last, 1, on_field, on_row, parser) != 1)
      return false;
  }
  return true;
}

static Parse parse_row(CsvRow *row, Parser *parser, struct csv_parser *csv) {
  Source *source = parser->tree->source;
  for (row->end = row->start; !parser->ended; row->end.line++) {
    Span line = {row->end.offset, 0};
    const bool found = source_find_line(source, &line, &row->end.offset);
    if (line.end - row->start.offset > MAX_TEXT_BYTES)
      return fail(row, parser, "this quote is not closed within the limit of 1 MiB");
    if (!found)
      return source->ended ? fail(row, parser, "this quote is never closed") : PARSE_STARVED;
    const bool fed = feed_line(parser, csv, line);
    if (parser->failed || csv_error(csv) == CSV_ENOMEM)
      source_fail_memory(source);
    if (!fed || parser->failed)
      return fail(row, parser,
                  "this field has a quote that is neither doubled nor its last character");
  }
  tree_close(parser->tree, row->end.offset);
  return PARSE_DONE;
}

Parse csv_read_row(CsvRow *row, Source *source, Tree *tree) {
  struct csv_parser csv;
  Parser parser = {.row = row, .tree = tree, .field = row->start};
  if (!tree_begin(tree, source, row->start))
    return PARSE_DAMAGED;
  csv_init(&csv, CSV_STRICT | CSV_REPALL_NL);
  csv_set_delim(&csv, (unsigned char)row->delimiter);
  csv_set_quote(&csv, row->quotes_are_text ? '\r' : '"'); /* no line holds a CR */
  csv_set_blk_size(&csv, 1000);
  /* Named here, these functions are the ones that the tests of failed allocations replace. */
  csv_set_realloc_func(&csv, realloc);
  csv_set_free_func(&csv, free);
  const Parse parse = parse_row(row, &parser, &csv);
  csv_free(&csv);
  return parse;
}

bool csv_read_first_row(Source *source, char delimiter, Tree *tree) {
  CsvRow row = {.start = {.line = 1, .column = 1}, .delimiter = delimiter};
  if (csv_read_row(&row, source, tree) == PARSE_DONE)
    return true;
  row.quotes_are_text = true;
  return !source->status && csv_read_row(&row, source, tree) == PARSE_DONE;
}
