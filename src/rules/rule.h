/* One rule on a board, and the entry that gives its kind a meaning. The entries are in kinds/. */
#ifndef MINCLUE_RULES_RULE_H
#define MINCLUE_RULES_RULE_H

#include "rules/grid.h"

enum { MAX_RULE_CELLS = MAX_CELLS, MAX_RULE_VALUES = MAX_SIDE, MAX_RULE_VALUE = 999999 };

typedef struct RuleKind RuleKind;
typedef struct RuleBook RuleBook;
typedef struct RulesBuilder RulesBuilder;

typedef struct {
  const RuleKind *kind;
  uint16_t *cells;
  int count;
  int values[MAX_RULE_VALUES], value_count;
} Rule;

/* What a rule's cells are. That settles which are valid, and how a link holds them. */
typedef enum {
  FORM_SWITCH,   /* none: it is about the whole grid */
  FORM_NEGATIVE, /* the same, about the edges that have no mark */
  FORM_CELL,
  FORM_MARKS, /* one cell, and digits for values */
  FORM_PAIR,
  FORM_AREA,    /* in any order, each once */
  FORM_CORNER,  /* the same, and digits for values */
  FORM_CLONE,   /* an area, and then its copy */
  FORM_PATH,    /* in order, perhaps some of them twice */
  FORM_ARROW,   /* a head, whose length is the value, and then a path */
  FORM_OUTSIDE, /* a row or a column, from the clue's end */
  FORM_DIAGONAL /* a diagonal of any length, likewise */
} RuleForm;

typedef enum { VALUE_NONE, VALUE_OPTIONAL, VALUE_NEEDED, VALUE_NUMERAL, VALUE_LIST } ValueUse;

typedef enum { SIGN_NONE, SIGN_DISC, SIGN_RING, SIGN_SQUARE, SIGN_DIAMOND, SIGN_TIP } Sign;

typedef enum {
  FIGURE_NOTE,     /* only its line in the legend */
  FIGURE_DIAGONAL, /* a falling one, or with a negative `size` a rising one */
  FIGURE_SHADE,
  FIGURE_CAGE,
  FIGURE_CHEVRONS, /* at the cell's edges; they point outward, or with a negative `size` inward */
  FIGURE_MARKS,
  FIGURE_STROKE,   /* through the cells, `size` wide, with a sign at either end */
  FIGURE_BACKDROP, /* the first sign, `size` across, behind the cell's digit */
  FIGURE_BADGE,    /* the same, with the values in it, over the lines between the cells */
  FIGURE_CLUE      /* the value outside the grid, in the first sign */
} Figure;

/* Sizes are in 48ths of a cell. */
typedef struct {
  const char *legend;
  Figure figure;
  const char *colour;
  int size;
  Sign first, last;
} Look;

/* A kind is stated twice, so that a fault in one statement cannot vouch for itself. Certificates
 * hold the clauses of what `compile` adds, in its order, so that must not change. */
struct RuleKind {
  const char *name; /* as a rule, its key in f-puzzles */
  RuleForm form;
  ValueUse value;
  void (*compile)(RulesBuilder *builder, const RuleBook *book, const Rule *rule);
  /* Tests a complete grid by the definition, without the primitives. */
  bool (*holds)(const RuleBook *book, const Rule *rule, const uint8_t *grid);
  Look look;
};

/* The kinds in turn, and then NULL. */
const RuleKind *rule_kind_at(size_t index);
/* The kind whose name is these `length` characters, or NULL. */
const RuleKind *rule_kind_named(const char *name, size_t length);

bool rule_is(const Rule *rule, const char *name);
bool rule_equal(const Rule *a, const Rule *b);
/* Why the cells or values do not suit the kind, or NULL. The cells must be on the board. */
const char *rule_fault(const Rule *rule, int side);

typedef struct {
  int across, down;
} Step;

/* The way that a clue outside the grid looks. */
Step rule_direction(const Rule *rule, int side);
/* The index of the cell in an arrow's head that its shaft leaves from. */
int rule_arrow_root(const Rule *rule, int side);

static inline int rule_value(const Rule *rule, int otherwise) {
  return rule->value_count ? rule->values[0] : otherwise;
}

#endif
