/* The lines ahead, each sorted by what it looks like alone. What it is may depend on the others. */
#ifndef MINCLUE_FORMAT_READ_LINES_H
#define MINCLUE_FORMAT_READ_LINES_H

#include "format/read/row.h"

typedef enum {
  LINE_BLANK,
  LINE_COMMENT,
  LINE_FENCE,     /* Markdown's, around code */
  LINE_SECTION,   /* [Name] */
  LINE_TEXT,      /* a title, a table's header, or rubbish */
  LINE_DIVIDER,   /* across a frame, as between bands */
  LINE_FILLER,    /* one of '-', '_' and '*' over and over: a divider or blanks */
  LINE_EMPTY_ROW, /* only delimiters: padding or blanks */
  LINE_ROW,
  LINE_BOARD,
  LINE_SOLO,
  LINE_LIST,  /* opens a list or an object */
  LINE_MARKUP /* starts with a tag */
} LineKind;

typedef struct {
  uint64_t number, next;
  Span text;        /* without its line end */
  uint64_t opening; /* of a LINE_LIST or a LINE_MARKUP */
  bool partial;     /* it is one of those, whose end has not been sought */
  bool linked;      /* it is a LINE_BOARD by a link that holds a puzzle */
  LineKind kind;
  RowFeatures features; /* from LINE_DIVIDER to LINE_ROW */
} Line;

typedef struct {
  Source source;
  Dialect dialect;
  uint64_t keep;         /* what is still needed starts here, or at the first line ahead */
  uint64_t offset, read; /* where the lines ahead end, and how many lines come before that */
  uint64_t given;        /* with `keeps_all`, what follows this is in no record yet */
  bool keeps_all;
  bool held_by_parser; /* the lines rest, so `keep` alone says what is needed */
  bool starved;        /* a line was wanted that has not come yet */
  Line *ahead;
  size_t first, count, capacity;
  Glyph *glyphs;
  size_t glyph_capacity;
  Glyphs decoded;
  uint64_t decoded_line;
  Row row;
} Lines;

void lines_release(Lines *lines);
/* Waits for more input. False if none came in that time. */
bool lines_wait(Lines *lines, int milliseconds);
/* NULL at the end, past a partial line, after a failure or when starved; it never waits. It moves
 * the other lines. */
const Line *lines_peek(Lines *lines, size_t index);
/* Goes on from this offset, as the start of a line with this number. */
void lines_seek(Lines *lines, uint64_t offset, uint64_t number);
void lines_drop(Lines *lines, size_t count);
/* Ends the input here, for the cause that is in the source. */
void lines_abandon(Lines *lines);

/* These last until one of them is called for another line, or another line is peeked at. */
Glyphs lines_glyphs(Lines *lines, const Line *line);
Glyphs lines_tidy(Lines *lines, const Line *line);
Row *lines_row(Lines *lines, const Line *line);
/* Where the glyph with this index starts in the source. */
uint64_t lines_offset(const Lines *lines, const Line *line, int index);

static inline const Line *lines_at(const Lines *lines, size_t index) {
  return &lines->ahead[lines->first + index];
}
/* With its line end. */
static inline Span line_span(const Line *line) { return (Span){line->text.start, line->next}; }

/* ---- classify.c ---- */

void line_classify(Lines *lines, Line *line);
/* Sorts a line by its start alone, if that shows a document whose lines may be of any length. */
bool line_classify_start(const Source *source, Line *line, bool ended);
/* The next word at or after `*at` that resembles a board, or an empty one. `*at` moves past it. */
Glyphs line_next_board_word(const Dialect *dialect, Glyphs text, int *at);

#endif
