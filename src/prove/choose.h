/* Which prover rules out which sizes. A search starts by hints, or by hitting sets, and may go over
 * to solutions at the start of any size. It never goes back, since hints grow dear far faster. */
#ifndef MINCLUE_PROVE_CHOOSE_H
#define MINCLUE_PROVE_CHOOSE_H

#include "prove/meter.h"

const Prover *prover_for_first_sizes(const Problem *problem, minclue_method method);
const Prover *prover_for_solutions(void);

typedef struct {
  const Problem *problem; /* whose board has several solutions */
  minclue_method method;
  int size;
  minclue_simd simd;
  const Deadline *deadline;
} Choice;

/* False if the size plainly stays with the first prover. This takes no time. */
bool choice_is_open(const Choice *choice);
/* For an open choice: true, with the division filled, if the size should be ruled out by solutions.
 * That owes nothing to the clock, the threads or the engine, so shards agree on it. The result
 * means nothing if the meter has stopped. */
bool choice_is_solutions(const Choice *choice, Meter *meter, Division *division);

/* A rough guess at the time that a size takes by hints on one thread, with no symmetry to help. */
double choice_seconds_by_hints(const Problem *problem, Oracle *oracle, int size);

#endif
