/* The rules as data. A book compiles to four primitives, and solvers see only those: a cell's
 * allowed digits; a set of cells that all differ; a table for a pair of cells; and an automaton
 * over a list of them. A set as large as the side holds every digit as well, and is called a unit.
 *
 * Rules never change once they are made, so any threads may share them. They are freed when their
 * last reference is released. */
#ifndef MINCLUE_RULES_RULES_H
#define MINCLUE_RULES_RULES_H

#include <stdatomic.h>

#include "rules/automaton.h"
#include "rules/book.h"

/* Past either limit a unit is kept as a plain set, which means the same but propagates less. */
enum { MAX_UNITS = 128, MAX_UNITS_OF_CELL = 8 };

/* What a rule of thumb may assume. Each is false unless the primitives show it to be true. */
typedef struct {
  /* 9x9, with boxes of 3x3 and no other rule: the 17-clue bounds and the vector solvers apply. */
  bool classic;
  /* Renaming the digits of a solution gives a solution. */
  bool digits_interchangeable;
  /* So does reordering bands, stacks, the rows of a band or the columns of a stack, and transposing
   * when the boxes are square. */
  bool lines_permutable;
  /* A grid is a solution if no unit repeats a digit. */
  bool units_only;
} Traits;

typedef struct {
  uint32_t digits;
  uint16_t cell;
} Restriction;

typedef struct {
  int size;
  uint16_t cells[MAX_SIDE];
} AllDifferent;

/* For either cell of a pair, by its digit - 1: the digits that the other may then have. */
typedef struct {
  uint32_t partners[2][MAX_SIDE];
} PairTable;

typedef struct {
  uint16_t cells[2]; /* they differ */
  uint32_t table;
} Pair;

/* How many there are of each primitive. */
typedef struct {
  size_t restrictions, units, sets, pairs, automata;
} Tally;

typedef struct {
  RuleBook book;
  Box box;
  int side, cell_count;
  Traits traits;

  /* The rows come first, then the columns, the regions and the rules' own. Where regions leave some
   * cells out, the rows stand in for them, and they follow. So each cell has three units first. */
  int unit_count;
  uint16_t (*units)[MAX_SIDE];
  uint8_t (*units_of_cell)[MAX_UNITS_OF_CELL]; /* in increasing order */
  uint8_t *unit_count_of_cell;

  size_t restriction_count, set_count, pair_count, table_count, automaton_count;
  Restriction *restrictions;
  uint32_t *allowed;  /* by cell: what all the restrictions leave */
  AllDifferent *sets; /* those that are not units */
  Pair *pairs;
  PairTable *tables;
  Automaton *automata;
  bool *active;  /* by rule of the book */
  Tally *starts; /* by rule of the book, and one more: the primitives that come before its own */

  /* These say what `automata` do, and more that follows from all the rules. See implied.h. */
  size_t strong_count;
  Automaton *strong;

  /* In the notation of notation.h: unusual boxes or regions, and from `first_rule` on the rules. */
  size_t statement_count, first_rule;
  char **statements;

  size_t bytes; /* roughly all that it holds */
  atomic_size_t references;
} Rules;

/* Compiles a copy of the book. MINCLUE_BAD_INPUT says that its rules are past a limit. */
minclue_status rules_new(const RuleBook *book, const Rules **rules, minclue_error *error);
/* The same, with only those of its rules that are `active`. The others impose nothing, but a dot
 * still lifts a negative rule. So with fewer active rules there are never fewer solutions. */
minclue_status rules_new_partly(const RuleBook *book, const bool *active, const Rules **result,
                                minclue_error *error);
/* The rules that a valid box and `--variant x` describe. NULL when memory runs out. */
const Rules *rules_new_usual(Box box, bool diagonals);
/* Both accept NULL. */
const Rules *rules_retain(const Rules *rules);
void rules_release(const Rules *rules);

bool rules_equal(const Rules *a, const Rules *b);

static inline uint32_t rules_all_digits(const Rules *rules) { return (1U << rules->side) - 1; }
static inline const char *rules_warning(const Rules *rules) {
  return *rules->book.warning ? rules->book.warning : NULL;
}
/* Whether there are primitives that take more than striking a placed digit from other cells. */
static inline bool rules_have_relations(const Rules *rules) {
  return rules->pair_count || rules->automaton_count;
}

/* ---- checks.c: what the rules say of a grid ---- */

bool rules_keep_apart(const Rules *rules, int cell, int other);
/* A bit (digit - 1) for each allowed digit that no unit of the cell holds yet; none if it is
 * filled.
 */
uint32_t rules_candidates(const Rules *rules, const uint8_t *grid, int cell);
/* Whether two cells that must differ hold one digit. If so, `clash` gets them unless it is NULL. */
bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]);
/* Whether the givens break this rule of the book outright: it could hold without them, but with
 * them its own primitives leave some cell without a digit. */
bool rules_breached(const Rules *rules, size_t rule, const uint8_t *givens);
/* Whether the givens clash, or break some rule outright. */
bool rules_contradicted(const Rules *rules, const uint8_t *givens);

/* Whether `grid` is complete, keeps the givens and obeys each rule by its definition. */
bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid);
/* The same for rows, columns and boxes alone, which needs no Rules. */
bool basic_rules_solved_by(Box box, const uint8_t *givens, const uint8_t *grid);

#endif
