#include "symmetry/canonical/node.h"

#include <limits.h>

static int place_of_home(const DigitNode *node, int digit) {
  int place = 0;
  while (node->lines.columns[place] != node->homes[digit])
    place++;
  return place;
}

static int start_of_run(unsigned runs, int line) {
  return 31 - __builtin_clz(~runs & ((2U << line) - 1));
}

void node_settle(DigitNode *node, int digit) {
  const int place = place_of_home(node, digit), start = start_of_run(node->runs, place);
  swap_lines(node->lines.columns, start, place, 1);
  node->runs &= ~(2U << start);
  node->pending &= ~(1U << digit);
  node->labels[digit] = (uint8_t)(node->labels[digit] + start);
}

int node_label_run(DigitNode *node, const uint8_t *row, int start, int end, int *step) {
  const uint8_t *columns = node->lines.columns;
  const int first = row[columns[start]];
  unsigned digits = 0;
  bool all_new = true, all_home = true;
  for (int place = start; place < end; place++) {
    const int digit = row[columns[place]];
    const bool pending = node->pending >> digit & 1;
    all_new &= !pending && !node->labels[digit] && !(digits >> digit & 1);
    all_home &= pending && node->homes[digit] == columns[place] &&
                node->labels[digit] == node->labels[first];
    digits |= 1U << digit;
  }
  *step = digits != 1U << first;
  if (!*step)
    return node_take_label(node, first);
  if (all_new) {
    for (int place = start; place < end; place++) {
      node->labels[row[columns[place]]] = (uint8_t)(node->label_count + 1 - start);
      node->homes[row[columns[place]]] = columns[place];
    }
    node->label_count = (uint8_t)(node->label_count + end - start);
    node->pending |= digits;
  }
  return all_new || all_home ? (uint8_t)(node->labels[first] + start) : 0;
}

/* The label that the digit at `place` would take if its column led the run. */
static int label_if_first(const DigitNode *node, int digit, int place, int start) {
  if (!(node->pending >> digit & 1))
    return node->labels[digit] ? node->labels[digit] : node->label_count + 1;
  const int home = place_of_home(node, digit), front = start_of_run(node->runs, home);
  return (uint8_t)(node->labels[digit] + front + (front == start && home != place));
}

unsigned node_find_openers(const DigitNode *node, const uint8_t *row, int start, int end,
                           int *least) {
  *least = INT_MAX;
  unsigned openers = 0;
  for (int place = start; place < end; place++) {
    const int label = label_if_first(node, row[node->lines.columns[place]], place, start);
    openers = (label < *least ? 0 : openers) | (unsigned)(label <= *least) << place;
    *least = label < *least ? label : *least;
  }
  return openers;
}

unsigned node_lead_run(DigitNode *node, const uint8_t *row, int place, int start, int end) {
  uint8_t *columns = node->lines.columns;
  const int digit = row[columns[place]];
  if (node->pending >> digit & 1 && start_of_run(node->runs, place_of_home(node, digit)) == start)
    end = place + 1;
  unsigned moved = 0;
  for (; place < end; place++)
    if (row[columns[place]] == digit) {
      swap_lines(columns, start++, place, 1);
      moved |= 1U << place;
    }
  node->runs &= ~(1U << start);
  return moved;
}
