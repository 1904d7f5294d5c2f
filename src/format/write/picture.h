/* A board with marks on it, and the media that it can be drawn in. */
#ifndef MINCLUE_FORMAT_WRITE_PICTURE_H
#define MINCLUE_FORMAT_WRITE_PICTURE_H

#include "rules/board.h"

typedef enum {
  MARK_NONE,
  MARK_ADDED,
  MARK_FAULT,  /* a given that clashes, or belongs to a core */
  MARK_REMOVE, /* a given to take away */
  MARK_SPARE,  /* a given that is not needed */
  MARK_OPEN,   /* a blank with candidates */
  MARK_COUNT
} Mark;

typedef struct {
  const minclue_board *board; /* for the rules and the symbols */
  const RuleBook *book;       /* what an SVG draws: the board's rules, or some of them */
  bool inset; /* it is part of a page: no legend of rules, and marks without outlines */
  int side;
  uint8_t digits[MAX_CELLS];
  uint8_t marks[MAX_CELLS];
  uint32_t candidates[MAX_CELLS]; /* a bit for each digit - 1 */
  const char *caption;            /* or NULL; our own words, so it needs no escaping */
  const char *legend[MARK_COUNT]; /* what each mark means, or NULL; likewise */
  bool tinted[MAX_CELLS];         /* the cells of the rules that an explanation names */
  const char *tint_legend;        /* or NULL, if there are none */
} Picture;

/* The givens, unmarked. */
void picture_init(Picture *picture, const minclue_board *board);
/* Fills the blanks from a grid, as MARK_ADDED. False for a digit past the side. */
bool picture_add_digits(Picture *picture, const uint8_t *added);
/* The board's symbol, or a question mark in place of one that would control a terminal. */
const char *picture_symbol(const Picture *picture, int digit);
/* The most characters in any symbol. */
int picture_symbol_width(const Picture *picture);
/* In characters, not bytes. */
int symbol_width(const char *symbol);

/* The plain form, which reads back as the same board. Only colour shows its marks. */
void picture_write_grid(FILE *stream, const Picture *picture, bool colour);
/* A wider form for people, with coordinates, brackets for marks, and the legend. */
void picture_write_marked_grid(FILE *stream, const Picture *picture, bool colour);
void picture_write_svg(FILE *stream, const Picture *picture);

#endif
