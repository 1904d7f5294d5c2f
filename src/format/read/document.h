/* A whole input: which format each line belongs to. */
#ifndef MINCLUE_FORMAT_READ_DOCUMENT_H
#define MINCLUE_FORMAT_READ_DOCUMENT_H

#include "format/read/foreign.h"
#include "format/read/free_text.h"
#include "format/read/nested.h"
#include "format/read/table.h"

typedef struct {
  Lines lines;
  bool begun;        /* there has been a line with something in it */
  bool after_gap;    /* an empty line has come since the last value of JSON or XML */
  bool first_fenced; /* the first record stands in a code fence */
  bool one_column;   /* the first line names the puzzles, and only lines of them have followed */
  FreeText free_text;
  Foreign foreign;
  Table table;
  Nested nested;
  Harvest harvest; /* ends in a draft; neither that nor this one needs clearing */
  Draft draft;
} Document;

/* The source's bytes are left for the caller to set. The document must not move. */
minclue_status document_init(Document *document, const minclue_options *options,
                             minclue_error *error);
/* The same for a text that is all there, and was once part of a record. */
void document_open(Document *document, const Dialect *dialect, Formats formats, Text text);
void document_release(Document *document);
/* Takes a step, which may find a record. `over` says that there will be no more. */
Draft *document_step(Document *document, bool *over);

#endif
