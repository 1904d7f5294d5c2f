/* JSON, lists and XML within the input. From the line on which a value opens, its parser has the
 * text until the value ends; then the lines go on. All the values of one line are one record's. */
#ifndef MINCLUE_FORMAT_READ_NESTED_H
#define MINCLUE_FORMAT_READ_NESTED_H

#include "format/read/lines.h"
#include "format/read/stream.h"
#include "text/json.h"
#include "text/lists.h"
#include "text/xml.h"

typedef enum {
  STAGE_IDLE,
  STAGE_JSON,
  STAGE_LISTS,
  STAGE_XML,
  STAGE_BETWEEN, /* the values of a line */
  STAGE_CLOSED,
  STAGE_DAMAGED, /* in the line that has the damage */
  STAGE_SKIPPING /* what is left of a damaged value */
} Stage;

enum { OPENING_BYTES = 24 };

typedef struct {
  Harvest *harvest; /* shared with tables */
  Lines *lines;
  size_t memory;
  Stage stage;
  Place start, place;  /* of the line's first value, and of what is next outside the values */
  uint64_t line_start; /* of that value */
  char opening[OPENING_BYTES]; /* how it starts, as the next line of JSON Lines would */
  bool strict;                 /* the file has been nothing but JSON or XML */
  bool code;                   /* the line is no JSON */
  bool faulty;                 /* `fault` is to follow the finds */
  minclue_error fault;
  Span fault_text;
  Stream stream;
  Json json;
  Lists lists;
  Xml xml;
} Nested;

void nested_release(Nested *nested);
/* Takes over from the first line ahead. */
void nested_begin(Nested *nested, const Line *line);
/* Passes over the value that has just begun, as one unreadable record. */
void nested_refuse(Nested *nested, const char *cause);
/* True when the draft holds a record. `first` says that none has come before. */
bool nested_step(Nested *nested, bool first, Draft *draft);
bool nested_is_busy(const Nested *nested);
/* The first offset whose text is still needed. */
uint64_t nested_keep(const Nested *nested);

#endif
