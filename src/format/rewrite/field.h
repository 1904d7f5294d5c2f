/* Adding one more field to each record of an input. */
#ifndef MINCLUE_FORMAT_REWRITE_FIELD_H
#define MINCLUE_FORMAT_REWRITE_FIELD_H

#include "format/rewrite/reread.h"

/* The new field, and what earlier records have settled about it. All but `stem` start as zeroes. */
typedef struct {
  const char *stem;
  bool solves; /* readers take it for the solution */
  int number;  /* that follows the stem in its name, if the stem alone is taken; or 0 */
  Buffer name;
  Buffer header;    /* of CSV, with the field */
  uint32_t columns; /* of that header as it was */
  char separator;   /* of the last line or row that had one */
  bool commented;   /* the last board of free text had the field in a comment */
  Buffer column;    /* the values for a table stored by columns, which wait for its end */
} NewField;

/* One record's part. The text of its gap and its body is added to the output. */
typedef struct {
  NewField *field;
  const Context *context;
  const minclue_record *record;
  const uint8_t *cells; /* of its board, as the body has it; or NULL */
  RecordLayout layout;
  Text gap, body, value;
  bool solution; /* the value is a grid, and the field is named as a solution is */
  Buffer *output;
} Addition;

/* ---- field.c ---- */

void field_release(NewField *field);
void field_forget_name(NewField *field);
/* Moves on to a name that the text does not have as a tag, or before one of the followers. */
void field_avoid_names(NewField *field, Text text, const char *followers);
void field_next_name(NewField *field);
/* False, with the record as it was, if it has no place for the field. */
bool field_add(const Addition *addition);

/* ---- Each of these is for some shapes. It adds the body, and a gap that has a header. ---- */

void field_add_comment(const Addition *addition);
void field_add_to_line(const Addition *addition);
void field_add_to_row(const Addition *addition);
void field_add_to_lists(const Addition *addition);

/* Whether the body, as the output has it from this place on, reads no worse than it did. */
bool field_reads_back(const Addition *addition, size_t start, Text header);

#endif
