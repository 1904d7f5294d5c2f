/* A place in the search for digits: an order of the lines, and the labels given so far. A digit
 * gets the next label where it first appears.
 *
 * Alike columns stay in a `run`, whose order is open until some label depends on it. If a row has
 * only new digits in a run, its labels there count up whatever the order. Those digits are then
 * `pending`: each one's label follows the place of its `home` column. When it next appears, the
 * label must be as low as it can, and so the home moves to the front of its run. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_NODE_H
#define MINCLUE_SYMMETRY_CANONICAL_NODE_H

#include "symmetry/canonical/layout.h"

typedef struct {
  Arrangement lines;
  /* By digit. A new one's label is 0, and a pending one's still lacks the place of its home. */
  uint8_t labels[CANONICAL_MAX_SIDE + 1], homes[CANONICAL_MAX_SIDE + 1];
  uint8_t label_count;
  unsigned pending; /* a bit for each digit */
  unsigned runs;    /* a bit for each column that is in one run with the column before */
  unsigned open;    /* a bit for each row that is yet to be chosen from among its like */
} DigitNode;

/* The first line past `line` whose bit is clear. */
static inline int end_of_run(unsigned runs, int line) {
  return line + 1 + __builtin_ctz(~runs >> (line + 1));
}

static inline void swap_lines(uint8_t *lines, int first, int second, int count) {
  for (int i = 0; i < count; i++) {
    const uint8_t held = lines[first + i];
    lines[first + i] = lines[second + i];
    lines[second + i] = held;
  }
}

/* Gives a pending digit its least label. */
void node_settle(DigitNode *node, int digit);

static inline uint8_t node_take_label(DigitNode *node, int digit) {
  if (node->pending >> digit & 1) {
    node_settle(node, digit);
    return node->labels[digit];
  }
  /* Whether a digit is new is too irregular for a branch. */
  const int is_new = !node->labels[digit];
  node->label_count = (uint8_t)(node->label_count + is_new);
  return node->labels[digit] |= (uint8_t)(node->label_count & -is_new);
}

/* These three take the grid's cells from the start of a row, and a run from `start` to `end`. */

/* If every order of the run gives this row the same labels, leaves it open and returns the first.
 * They go up by `step`. Otherwise returns 0. */
int node_label_run(DigitNode *node, const uint8_t *row, int start, int end, int *step);
/* A bit for each place whose column would give the `least` label if it came first. */
unsigned node_find_openers(const DigitNode *node, const uint8_t *row, int start, int end,
                           int *least);
/* Parts the run after the column at `place` and all others with its digit, which move to the front.
 * If the digit's home is in the run, their order matters, and so the one column moves alone.
 * Returns the places that moved. */
unsigned node_lead_run(DigitNode *node, const uint8_t *row, int place, int start, int end);

#endif
