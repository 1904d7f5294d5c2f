/* Inference from the primitives, for any rules.
 *
 * A constraint is a list of literals of which exactly one holds: the digits of a cell, or the
 * places of a digit in a unit. A position has a mask for each, with a bit for each literal that is
 * left:
 *
 *     position[cell]                                  bit digit - 1
 *     position[cell_count + unit * side + digit - 1]  bit p, for the unit's p-th cell
 *
 * Striking a literal clears its bit in each of its constraints, and a constraint with one literal
 * left places it. So naked and hidden singles are the same rule, and neither is searched for. Pairs
 * and automata come in when those have no more to say. */
#ifndef MINCLUE_ORACLE_GENERAL_PROPAGATOR_H
#define MINCLUE_ORACLE_GENERAL_PROPAGATOR_H

#include "oracle/general/locked.h"
#include "oracle/general/relations.h"
#include "support/bitset.h"

/* Marks a constraint whose literal is placed. It has two bits, so that such a mask never passes for
 * one with a single literal or none. */
#define SATISFIED 0xC0000000U

/* A literal taken apart, which spares the hot loops a division. */
typedef struct {
  uint16_t cell, digit_index;
} Candidate;

/* A cell's place in one of its units. */
typedef struct {
  uint16_t unit;
  uint16_t first_constraint; /* the unit's, for digit 1 */
  uint32_t bit;
} Membership;

typedef struct {
  Membership units[MAX_UNITS_OF_CELL];
  int unit_count;
  int first_peer, end_peer; /* in `peers` */
} CellLinks;

typedef struct {
  uint16_t unit, digit_index;
} UnitConstraint;

typedef struct {
  const Rules *rules;
  int constraint_count;
  int mask_count;   /* in a position, which satisfied masks pad to whole vectors */
  CellLinks *links; /* by cell */
  uint16_t *peers;  /* the cells that each cell shares an all-different set with, units aside */
  UnitConstraint *meanings; /* by constraint; unused for those of cells */
  uint16_t *queue;

  bool related; /* there are pairs or automata, and the next three are in use */
  Relations relations;
  Sight *sights; /* NULL where locked candidates do not repay the search for them */
  uint64_t changed[BITSET_WORDS(MAX_CELLS)]; /* cells whose losses the relations have yet to see */

  /* The constraints that the last contradiction showed in: one, or the cells of a relation. */
  const uint16_t *culprits;
  int culprit_count;
  uint16_t own_culprits[2];
} Propagator;

/* The rules are borrowed. False when memory runs out; release it either way. */
bool propagator_init(Propagator *propagator, const Rules *rules);
void propagator_release(Propagator *propagator);

/* These draw all that follows. At a contradiction they return false, and the position is of no
 * further use. The givens may clash, and the candidate may be placed or struck already. */
bool propagator_start(Propagator *propagator, uint32_t *position, const uint8_t *givens);
bool propagator_place(Propagator *propagator, uint32_t *position, Candidate candidate);
bool propagator_strike(Propagator *propagator, uint32_t *position, Candidate candidate);

/* What a bit of a constraint's mask stands for. */
static inline Candidate propagator_candidate(const Propagator *propagator, int constraint,
                                             int bit) {
  const Rules *rules = propagator->rules;
  if (constraint < rules->cell_count)
    return (Candidate){(uint16_t)constraint, (uint16_t)bit};
  const UnitConstraint meaning = propagator->meanings[constraint];
  return (Candidate){rules->units[meaning.unit][bit], meaning.digit_index};
}

static inline Candidate candidate_of(int side, Literal literal) {
  return (Candidate){(uint16_t)literal_cell(side, literal),
                     (uint16_t)(literal_digit(side, literal) - 1)};
}

/* Whether the candidate is neither placed nor struck. */
static inline bool candidate_is_open(const uint32_t *position, Candidate candidate) {
  const uint32_t digit = 1U << candidate.digit_index;
  return (position[candidate.cell] & (SATISFIED | digit)) == digit;
}

#endif
