/* What ruling out a size by solutions would cost, and how to cut that work into cubes. Both depend
 * on the problem and the kind of oracle alone. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_PLAN_H
#define MINCLUE_PROVE_BY_SOLUTIONS_PLAN_H

#include "prove/by_solutions/part/leaders.h"
#include "prove/division.h"

enum {
  GROWTH_BY_SOLUTIONS = 4, /* a size costs about this many times the one before */
  FEWEST_CUBES = 32        /* unless there are fewer solutions */
};

typedef struct {
  Parts parts;
  Part main_part;
  Leaders leaders;
  double nodes, solutions; /* estimates for one tour of the main part */
} Survey;

/* Release the survey afterwards. It is filled unless the meter has stopped. */
void survey_take(Survey *survey, const Problem *problem, Oracle *oracle, Meter *meter);
void survey_release(Survey *survey);

/* In rough probes. */
double survey_cost(const Survey *survey, int size);
void survey_divide(Survey *survey, Oracle *oracle, Meter *meter, Division *division);

#endif
