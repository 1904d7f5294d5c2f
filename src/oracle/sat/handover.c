#include "oracle/sat/handover.h"

#include <string.h>

#include "oracle/sat/sat_oracle.h"

void handover_release(Handover *handover) { oracle_free(handover->sat); }

Probe handover_probe(Handover *handover, Oracle *owner, const Question *question) {
  if (deadline_passed(owner->deadline))
    return PROBE_STOPPED;
  if (!handover->sat)
    handover->sat = sat_oracle_new(owner->rules);
  Oracle *sat = handover->sat;
  if (!sat)
    return PROBE_NO_MEMORY;
  owner->statistics.handovers++;
  sat->deadline = owner->deadline;
  oracle_load(sat, handover->givens);
  for (int depth = 0; depth < question->depth; depth++)
    if (!oracle_assume(sat, depth, handover->picks[depth]))
      return PROBE_NONE;
  const Probe result = oracle_probe(sat, question);
  memcpy(owner->solutions, sat->solutions, sizeof owner->solutions);
  return result;
}
