/* What an external solver says: competition output, or that of MiniSat, Glucose or z3. */
#ifndef MINCLUE_CNF_RESULT_H
#define MINCLUE_CNF_RESULT_H

#include "cnf/formula.h"
#include "minclue.h"

/* `model` has a zero for each variable, from index 1. If the result is satisfiable, it gets 1 for
 * true and -1 for false, and has been checked against every clause. */
minclue_status result_read(FILE *stream, const Cnf *cnf, minclue_solver_result *result,
                           int8_t *model, minclue_error *error);

#endif
