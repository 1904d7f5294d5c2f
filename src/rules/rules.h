/* The rules as data. Each named rule compiles to primitives, and solvers see only those. There is
 * one primitive so far: a set of cells that all differ. One as large as the side holds every digit
 * as well, and is called a unit.
 *
 * Rules never change once they are made, so any threads may share them. They are freed when their
 * last reference is released. */
#ifndef MINCLUE_RULES_RULES_H
#define MINCLUE_RULES_RULES_H

#include <stdatomic.h>

#include "rules/grid.h"

enum {
  MAX_VARIANTS = 16,
  /* Past either limit a unit is kept as a plain set, which means the same but propagates less. */
  MAX_UNITS = 128,
  MAX_UNITS_OF_CELL = 8
};

/* What a rule of thumb may assume. Each is false unless it is shown to be true. */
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

typedef struct Rules Rules;
typedef struct RulesBuilder RulesBuilder;

/* A named rule, stated twice so that a fault in one statement cannot vouch for itself. */
typedef struct {
  const char *name;
  void (*compile)(RulesBuilder *builder, Box box);
  /* Tests a complete grid by the rule's definition, without the primitives. */
  bool (*holds)(Box box, const uint8_t *grid);
  /* The rules have these traits only if each of them does. */
  bool digits_interchangeable, lines_permutable;
} Rule;

typedef struct {
  int size;
  uint16_t cells[MAX_SIDE];
} AllDifferent;

struct Rules {
  Box box;
  int side, cell_count;
  Traits traits;
  /* The rules beyond rows, columns and boxes. */
  int variant_count;
  const Rule *variants[MAX_VARIANTS];

  /* The rows come first, then the columns, the boxes and the variants' own. */
  int unit_count;
  uint16_t (*units)[MAX_SIDE];
  uint8_t (*units_of_cell)[MAX_UNITS_OF_CELL]; /* in increasing order */
  uint8_t *unit_count_of_cell;
  /* The all-different sets that are not units. */
  size_t set_count;
  AllDifferent *sets;

  atomic_size_t references;
};

/* Rows, columns and boxes, and these variants. The box must be valid. NULL when memory runs out. */
const Rules *rules_new(Box box, const Rule *const *variants, int variant_count);
/* Both accept NULL. */
const Rules *rules_retain(const Rules *rules);
void rules_release(const Rules *rules);

/* For a rule's `compile`. There are at most as many cells as digits. */
void rules_add_all_different(RulesBuilder *builder, const uint16_t *cells, int count);

bool rules_equal(const Rules *a, const Rules *b);
bool rules_include(const Rules *rules, const Rule *variant);
bool rules_keep_apart(const Rules *rules, int cell, int other);
/* A bit (digit - 1) for each digit that no unit of the cell holds yet; none if it is filled. */
uint32_t rules_candidates(const Rules *rules, const uint8_t *grid, int cell);
/* Whether two cells that must differ hold one digit. If so, `clash` gets them unless it is NULL. */
bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]);
/* Whether `grid` is complete, keeps the givens and obeys each rule by its definition. */
bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid);

/* The same for rows, columns and boxes alone, which needs no Rules. */
bool basic_rules_solved_by(Box box, const uint8_t *givens, const uint8_t *grid);

#endif
