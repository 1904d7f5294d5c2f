/* What a search counts about itself. Each thread keeps its own figures, which are added up later.
 */
#ifndef MINCLUE_SUPPORT_STATISTICS_H
#define MINCLUE_SUPPORT_STATISTICS_H

#include "minclue.h"

/* Charges a thread's time to one of its figures after another. It starts as zeroes. */
typedef struct {
  minclue_statistics figures;
  double *account; /* among the figures; NULL while the thread is idle */
  double since;
} Stopwatch;

/* Returns the account that was being charged, so that the caller can go back to it. */
double *stopwatch_switch(Stopwatch *stopwatch, double *account);

void statistics_add(minclue_statistics *sum, const minclue_statistics *part);

#endif
