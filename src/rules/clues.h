/* A sparse classic board as a list of its clues, and a name for its class. */
#ifndef MINCLUE_RULES_CLUES_H
#define MINCLUE_RULES_CLUES_H

#include "minclue.h"

enum { FEWEST_CLUES = 17, MOST_CLUES = 31 };

/* cell * 16 + digit - 1, so that sorting clues sorts their cells. */
typedef uint16_t Clue;

typedef struct {
  uint16_t count;
  Clue items[MOST_CLUES];
} Clues;

static inline Clue clue_make(int cell, int digit_index) { return (Clue)(cell << 4 | digit_index); }
static inline int clue_place(Clue clue) { return clue >> 4; }
static inline int clue_digit_index(Clue clue) { return clue & 15; }

/* The grid must have at most MOST_CLUES clues. */
Clues clues_from_grid(const uint8_t grid[81]);
void clues_to_grid(const Clues *clues, uint8_t grid[81]);

/* Equal for boards that differ by a symmetry of the grid, and never 0. So different values prove
 * that two boards are essentially different; equal values only suggest the opposite. */
uint64_t clues_class(const Clues *clues);

#endif
