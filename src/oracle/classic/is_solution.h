/* A plain test of what the vector solvers return, quick enough to assert of every answer. */
#ifndef MINCLUE_ORACLE_CLASSIC_IS_SOLUTION_H
#define MINCLUE_ORACLE_CLASSIC_IS_SOLUTION_H

#include "minclue.h"

/* Whether `grid` is complete, keeps the givens and obeys the classic rules. */
bool classic_is_solution(const uint8_t givens[81], const uint8_t grid[81]);

#endif
