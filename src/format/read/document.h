/* A whole input: which format each line belongs to, and what may be passed over. */
#ifndef MINCLUE_FORMAT_READ_DOCUMENT_H
#define MINCLUE_FORMAT_READ_DOCUMENT_H

#include "format/read/grid.h"
#include "format/read/nested.h"
#include "format/read/table.h"

typedef enum {
  FORMAT_LINE = 1,
  FORMAT_GRID = 2,
  FORMAT_LISTS = 4,
  FORMAT_MARKUP = 8,
  FORMAT_SOLO = 16,
  FORMAT_ANY = 31
} Formats;

typedef struct {
  Lines lines;
  Formats formats;
  PlainLayout layout;  /* of the last record */
  bool begun, started; /* there has been a line with something in it; and a record */
  int line_side;       /* the line above held a record: the last side seen in such lines, or -1 */
  bool title_above, titled; /* the line above is a title; the last record had one */
  bool in_puzzle_file, skipping, fenced, first_fenced;
  bool gapped;         /* the last record is a grid with an empty line in it */
  bool padded;         /* lines with a field for each cell end in a delimiter */
  const char *foreign; /* the format that has been named, and whose lines are being passed over */
  bool in_foreign;     /* no gap has come since the last of them */
  int title_fields;    /* of the line above, if it could be a sheet's damaged row */
  Cell title_stray;
  GridContext grid;
  Table table;
  Nested nested;
  Harvest harvest; /* ends in a draft; neither that nor this one needs clearing */
  Draft draft;
} Document;

/* The source's bytes are left for the caller to set. The document must not move. */
minclue_status document_init(Document *document, const minclue_options *options,
                             minclue_error *error);
void document_release(Document *document);
/* Takes a step, which may find a record. `over` says that there will be no more. */
Draft *document_step(Document *document, bool *over);

#endif
