/* The two formulas of a certificate. Each states that the answer is wrong, and is there to be
 * refuted. Their clauses and order are part of the format, and must not change. */
#ifndef MINCLUE_CERTIFICATE_CLAIMS_H
#define MINCLUE_CERTIFICATE_CLAIMS_H

#include "certificate/evidence.h"
#include "cnf/formula.h"

/* Where the choices of the fewer hints lie: `count` runs of `length` variables, from `first`. */
typedef struct {
  int first, count, length;
} Slots;

/* "Another grid solves the board with its hints." */
minclue_status claim_another_solution(Cnf *cnf, const Evidence *evidence, minclue_error *error);
/* "Fewer hints exist, from some solution, on which no pair agrees." */
minclue_status claim_fewer_hints(Cnf *cnf, const Evidence *evidence, Slots *slots,
                                 const Deadline *deadline, minclue_error *error);

#endif
