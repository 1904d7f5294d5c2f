/* What a writer must know of a record's text, in the 64 bits of minclue_record's `layout`.
 *
 * A reader that keeps all gives every byte of its input to one record, or to the tail:
 *
 *   id,puzzle⏎ # easy ones⏎ 1,53..7....⏎ 2,6..195...⏎ # the end⏎
 *   └──────── gap ────────┘ └── body ──┘ └── body ──┘ └─ tail ─┘
 *   └─────────── one record ───────────┘
 *
 * The body is the part that takes a new field, with its line end if that follows. */
#ifndef MINCLUE_FORMAT_READ_LAYOUT_H
#define MINCLUE_FORMAT_READ_LAYOUT_H

#include "format/read/document.h"

typedef enum {
  SHAPE_NONE,    /* damaged syntax, in which a field has no place */
  SHAPE_LINE,    /* one word of a line is the board */
  SHAPE_BLOCK,   /* lines that hold nothing but cells, or code */
  SHAPE_ROW,     /* of CSV */
  SHAPE_OBJECT,  /* of JSON or Python, as are the next three */
  SHAPE_TUPLE,   /* a list of fields */
  SHAPE_VALUE,   /* a board with no fields beside it */
  SHAPE_ENTRY,   /* of a column. It starts at its key, and the last goes on to the table's end */
  SHAPE_ELEMENT, /* of XML */
  SHAPE_TEXT     /* one of several lines in an element */
} RecordShape;

/* The syntax that the board's own text is in. */
typedef enum {
  SYNTAX_FREE,
  SYNTAX_LISTS,
  SYNTAX_XML,
  SYNTAX_FIELD, /* one field of CSV */
  SYNTAX_FIELDS /* one for each cell */
} Syntax;

static const char LAYOUT_DELIMITERS[] = ",;\t|";
enum { LONGEST_GAP = (1 << 30) - 1, FARTHEST_HEADER = (1 << 20) - 1 };

typedef struct {
  unsigned gap : 30;
  unsigned delimiter : 2; /* an index into LAYOUT_DELIMITERS */
  /* 0 unless the gap has a new header. Else 1 more than where it starts in CSV, or ends in lists.
   */
  unsigned header : 20;
  unsigned shape : 4, syntax : 3;
  unsigned counted : 1;   /* its digits count from 1, whatever the alphabet */
  unsigned named : 1;     /* a header names its fields */
  unsigned unusual : 1;   /* a line or a row that a new field might make read otherwise */
  unsigned last : 1;      /* of its column's entries */
  unsigned entangled : 1; /* see find_is_entangled */
} RecordLayout;

_Static_assert(sizeof(RecordLayout) == sizeof(uint64_t), "a layout must fit its record");

static inline uint64_t layout_pack(RecordLayout layout) {
  uint64_t code;
  memcpy(&code, &layout, sizeof code);
  return code;
}
static inline RecordLayout layout_of(const minclue_record *record) {
  RecordLayout layout;
  memcpy(&layout, &record->layout, sizeof layout);
  return layout;
}

/* These two are for the draft that the document has just given. This one tells only how the
 * board itself is written. */
RecordLayout layout_of_board(const Document *document, const Draft *draft);
/* For a text that starts at `start`. The draft's text becomes the body. */
RecordLayout layout_of_record(const Document *document, uint64_t start, Draft *draft);

#endif
