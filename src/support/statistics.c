#include "support/statistics.h"

#include "support/deadline.h"

double *stopwatch_switch(Stopwatch *stopwatch, double *account) {
  const double now = clock_seconds();
  double *const before = stopwatch->account;
  if (before)
    *before += now - stopwatch->since;
  stopwatch->account = account;
  stopwatch->since = now;
  return before;
}

void statistics_add(minclue_statistics *sum, const minclue_statistics *part) {
  sum->nodes += part->nodes;
  sum->probes += part->probes;
  sum->twins += part->twins;
  sum->handovers += part->handovers;
  sum->judge_seconds += part->judge_seconds;
  sum->catalog_seconds += part->catalog_seconds;
  sum->walk_seconds += part->walk_seconds;
  sum->proof_seconds += part->proof_seconds;
  sum->evidence_seconds += part->evidence_seconds;
}
