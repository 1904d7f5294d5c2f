/* How a backtracking oracle leaves a stubborn probe to PicoSAT. Backtracking can spend hours in a
 * corner without a solution, which a solver that learns refutes at once. */
#ifndef MINCLUE_ORACLE_SAT_HANDOVER_H
#define MINCLUE_ORACLE_SAT_HANDOVER_H

#include "oracle/oracle.h"

/* It starts as zeroes. Its owner keeps the givens and the picks up to date. */
typedef struct {
  Oracle *sat; /* made when first needed */
  uint8_t givens[MAX_CELLS];
  Literal picks[MAX_CELLS]; /* by depth: what the next position adds */
} Handover;

void handover_release(Handover *handover);
/* Answers the question in the owner's place, under its deadline and into its solutions. Without an
 * answer those stay as they are, since the owner may have the first and go on to the second. */
Probe handover_probe(Handover *handover, Oracle *owner, const Question *question);

/* For assertions: whether the owner's solutions are different ones that answer the question. */
bool handover_result_fits(const Handover *handover, const Oracle *owner, const Question *question,
                          Probe result);

#endif
