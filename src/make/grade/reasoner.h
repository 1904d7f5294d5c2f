/* Singles and basics, as the grades define them and no more.
 *
 * A position is an array of words. It starts with a bit for each literal that is left, placed ones
 * included, in an order that is the reasoner's own. All the inference here is monotone: what it
 * strikes from a position it strikes from any smaller one. So the order of the steps never changes
 * where they end. */
#ifndef MINCLUE_MAKE_GRADE_REASONER_H
#define MINCLUE_MAKE_GRADE_REASONER_H

#include "make/grade/effort.h"
#include "rules/rules.h"

typedef struct Reasoner Reasoner;

/* Those that change a position draw all the singles that follow. They return false at a
 * contradiction, or when the effort has stopped, and the position is then of no further use. */
typedef struct {
  bool (*start)(Reasoner *reasoner, uint32_t *position, const uint8_t *givens);
  /* The bit is that of a candidate in an open cell. */
  bool (*place)(Reasoner *reasoner, uint32_t *position, int bit);
  bool (*strike)(Reasoner *reasoner, uint32_t *position, int bit);
  /* Until nothing changes. The position must hold the solution. */
  bool (*apply_basics)(Reasoner *reasoner, uint32_t *position, const uint8_t *solution);

  bool (*is_solved)(const Reasoner *reasoner, const uint32_t *position);
  /* These add to a set of literals: a complete grid's; those that are placed; and the candidates of
   * the cells that have just two. */
  void (*add_grid)(const Reasoner *reasoner, const uint8_t *grid, uint32_t *literals);
  void (*add_placed)(const Reasoner *reasoner, const uint32_t *position, uint32_t *literals);
  void (*add_paired)(const Reasoner *reasoner, const uint32_t *position, uint32_t *literals);
  void (*free)(Reasoner *reasoner);
} ReasonerMethods;

struct Reasoner {
  const ReasonerMethods *methods;
  int literal_words, position_words;
  Effort effort;
};

/* The rules are borrowed. NULL when memory runs out. */
Reasoner *classic_reasoner_new(const Rules *rules);
Reasoner *general_reasoner_new(const Rules *rules);

#endif
