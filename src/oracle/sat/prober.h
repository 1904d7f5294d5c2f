/* Asks PicoSAT for up to two solutions of one board after another, reusing a solver while it pays.
 */
#ifndef MINCLUE_ORACLE_SAT_PROBER_H
#define MINCLUE_ORACLE_SAT_PROBER_H

#include "oracle/oracle.h"
#include "oracle/sat/encoding.h"

/* Starts as zeroes, but for the rules, which are borrowed. */
typedef struct {
  const Rules *rules;
  SatSolver *solver;         /* or NULL */
  int uses;                  /* probes since the solver was built */
  bool steered;              /* it holds preferences */
  uint8_t common[MAX_CELLS]; /* the clues that all those probes had */
  Encoding encoding;
  int preferences[MAX_CELLS * MAX_SIDE];
} Prober;

void prober_free(Prober *prober);
/* `clues` stands for the question's position and extra literals. The oracle supplies the deadline
 * and receives the solutions. */
Probe prober_probe(Prober *prober, const uint8_t *clues, const Question *question, Oracle *oracle);

#endif
