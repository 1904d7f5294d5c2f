/* What the input says about a board in words. */
#ifndef MINCLUE_FORMAT_WRITE_BOOKLET_LABELS_H
#define MINCLUE_FORMAT_WRITE_BOOKLET_LABELS_H

#include "rules/book.h"
#include "text/source.h"

typedef enum { LABEL_TITLE, LABEL_AUTHOR, LABEL_RULES, LABEL_COUNT } Label;

/* All zeroes is none. The texts are owned, and have no white space at their ends. */
typedef struct {
  Text texts[LABEL_COUNT];
} Labels;

/* Where a table has the labels. All zeroes is no table. */
typedef struct {
  char delimiter;
  uint32_t count;
  uint32_t places[LABEL_COUNT]; /* from 1, or 0 */
} LabelColumns;

/* These return false when memory runs out. A label that is there already is kept. */
bool labels_find_columns(LabelColumns *columns, const char *header);
bool labels_read_link(Labels *labels, const Origin *origin);
/* An object of JSON, an element of XML or a row under those columns. Other text has no labels. */
bool labels_read_record(Labels *labels, Text record, const LabelColumns *columns);
void labels_release(Labels *labels);

#endif
