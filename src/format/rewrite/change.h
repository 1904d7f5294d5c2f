/* Putting a new puzzle in the place of a board, in the board's own notation. The functions that
 * return a truth say whether they could; what they wrote has yet to be read back. */
#ifndef MINCLUE_FORMAT_REWRITE_CHANGE_H
#define MINCLUE_FORMAT_REWRITE_CHANGE_H

#include "format/link/link.h"
#include "format/rewrite/layer.h"
#include "format/rewrite/reread.h"
#include "format/rewrite/spots.h"

/* How to write blanks. Each is tried when the one before does not read back. */
typedef enum { BLANKS_ALIKE, BLANKS_PLAIN, BLANKS_ALL_PLAIN, BLANKS_COUNT } Blanks;

enum { LONGEST_TOKEN = 40 };

typedef struct {
  size_t length;
  char bytes[LONGEST_TOKEN];
} CellText;

/* The last blank of each style, for a complete grid to imitate. Starts as zeroes. */
typedef struct {
  bool known[STYLE_COUNT];
  CellText blanks[STYLE_COUNT];
} LastBlanks;

typedef struct {
  Context context; /* of the board alone */
  const minclue_board *board;
  const uint8_t *puzzle;
  Blanks blanks;
  LastBlanks *last;
} Change;

/* ---- board.c ---- */

/* The layer is the board's own text, in the layout's syntax. */
bool change_board(const Change *change, Layer *layer, RecordLayout layout);

/* ---- cells.c ---- */

void change_cells(const Change *change, Layer *layer, const Spots *spots);

/* ---- games.c: the notations of other programs. ---- */

bool change_solo(const Change *change, Layer *layer);
bool change_saved_game(const Change *change, Layer *layer);
bool change_fpuzzles(const Change *change, Layer *layer);
bool change_link(const Change *change, Layer *layer, Link link);

#endif
