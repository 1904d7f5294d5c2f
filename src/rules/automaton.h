/* A layered automaton: it reads the digits of some cells in order, and accepts some fillings.
 *
 * States are numbered layer by layer. The first is the start, and the last accepts. Each lies on a
 * way between those two, and no two accept the same endings. They are numbered in the order in
 * which the start reaches them, so the form depends on nothing but the fillings accepted. */
#ifndef MINCLUE_RULES_AUTOMATON_H
#define MINCLUE_RULES_AUTOMATON_H

#include "rules/grid.h"

enum { MAX_STATES = UINT16_MAX, REJECT = INT32_MIN };

typedef struct {
  int side, count;
  int state_count;  /* 0 if it accepts nothing */
  uint32_t *digits; /* by state: a bit (digit - 1) for each that leads on. This owns the others */
  uint16_t *next;   /* by state * side + digit - 1, for those digits */
  uint16_t *first;  /* by layer, up to count + 1: its first state */
  uint16_t *cells;  /* by layer; a cell may come twice */
} Automaton;

/* An automaton as a function. It accepts if its state is 0 after the last cell. */
typedef struct Machine Machine;
struct Machine {
  /* The state after the cell with this index has had this digit, or REJECT. */
  int64_t (*step)(const Machine *machine, int index, int64_t state, int digit);
  int64_t start;
  const uint16_t *cells;
  int count; /* at least one */
  int side;
  const void *context;
};

/* MINCLUE_BAD_INPUT if the machine reaches more than `*budget` states, or more than MAX_STATES are
 * left of them. Those that it reached come off the budget. */
minclue_status automaton_build(const Machine *machine, int *budget, Automaton *automaton);
void automaton_release(Automaton *automaton);
size_t automaton_bytes(const Automaton *automaton);

/* Whether it accepts some filling from these digits, which are by cell. */
bool automaton_admits(const Automaton *automaton, const uint32_t *digits);

static inline int automaton_next(const Automaton *automaton, int state, int digit_index) {
  return automaton->next[state * automaton->side + digit_index];
}

#endif
