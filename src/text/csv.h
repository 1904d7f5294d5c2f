/* One row of CSV, parsed by libcsv into a tree, by RFC 4180. Each field is a string. */
#ifndef MINCLUE_TEXT_CSV_H
#define MINCLUE_TEXT_CSV_H

#include "text/tree.h"

typedef struct {
  Place start, end; /* the latter is after the row's line end */
  char delimiter;
  bool quotes_are_text;
  minclue_error fault;
  bool quoted; /* the damaged field starts with a quote */
} CsvRow;

/* Starts the tree anew, with the fields in its first node. It never gives PARSE_MORE: a starved row
 * is parsed again from its start. */
Parse csv_read_row(CsvRow *row, Source *source, Tree *tree);

/* For a source that holds all its text. Where the row's quotes make no sense, they are text. */
bool csv_read_first_row(Source *source, char delimiter, Tree *tree);

/* Empty past the row's end. */
static inline Text csv_field(const Tree *row, uint32_t column) {
  return column < row->nodes->count ? node_text(row, &row->nodes[column + 1]) : (Text){"", 0};
}

#endif
