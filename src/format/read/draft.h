/* A record as it was written: glyphs whose meaning waits until all of them have been seen. */
#ifndef MINCLUE_FORMAT_READ_DRAFT_H
#define MINCLUE_FORMAT_READ_DRAFT_H

#include "format/read/glyphs.h"
#include "rules/board.h"
#include "support/error.h"
#include "text/source.h"

typedef struct {
  uint64_t line;
  uint32_t column;
  Glyph glyph;
} Cell;

/* What holds a record: lines of its own, one word of a line, or a find in a tree. */
typedef enum { CARRIER_LINES, CARRIER_LINE, CARRIER_FIND } Carrier;

typedef struct {
  uint64_t line;
  Carrier carrier;
  Span text, puzzle_text, solution_text;
  Text made; /* a text in place of the source's, in which those spans then lie */
  int count; /* of the cells of a word or a list, even if they make no board */
  int side;  /* 0 when the record is unreadable, and `fault` says why */
  Box box;   /* all 0 unless the record shows its boxes */
  bool diagonals;
  bool ruled;   /* it brings its own rules, which are in `book` if it is readable */
  bool stated;  /* `solution` is filled; cells that it lacks are blank */
  bool counted; /* its digits count from 1, as in our own JSON and in links */
  minclue_error fault;
  RuleBook book; /* lasts from record to record; its owner clears and releases it */
  Cell cells[MAX_CELLS];
  Glyph solution[MAX_CELLS];
} Draft;

/* Makes the draft unreadable, and yields false. */
#define DRAFT_FAIL(draft, line, column, ...)                                                       \
  (error_describe(&(draft)->fault, line, (uint64_t)(column), __VA_ARGS__), (draft)->side = 0, false)

void draft_begin(Draft *draft, uint64_t line, Span text);
bool draft_fail_stray(Draft *draft, Cell cell);
/* For a line or list whose cells make no board. */
bool draft_fail_size(Draft *draft, const Dialect *dialect, Cell place, const char *what, int count);
/* Takes a board written as one word, which starts at `place`. */
bool draft_read_word(Draft *draft, const Dialect *dialect, Glyphs word, Cell place);
/* A word of the wrong length is stated as an empty grid, which solves nothing. */
void draft_state_solution(Draft *draft, Glyphs word);

/* Anything shorter is no board, not even a damaged 4x4. */
enum { SHORTEST_WORD = 12 };

/* Whether a word is meant for a board, if perhaps a damaged one, and is no name, date or hash. */
bool word_resembles_board(const Dialect *dialect, Glyphs word);

static inline bool glyph_is_blank(const Dialect *dialect, Glyph glyph) {
  return glyph & GLYPH_EMPTY || glyph_class(dialect, glyph) & CLASS_BLANK;
}

/* ---- alphabet.c ---- */

/* Gives each glyph its digit, or makes the draft unreadable. `from_zero` carries over from one
 * board to the next whether the symbols started at 0. */
bool draft_interpret(Draft *draft, const Dialect *dialect, bool *from_zero, minclue_board *board,
                     uint8_t *solution);

#endif
