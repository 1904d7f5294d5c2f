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
  if (result == PROBE_ONE || result == PROBE_TWO)
    memcpy(owner->solutions, sat->solutions, sizeof owner->solutions);
  return result;
}

static bool holds_all(const uint8_t *grid, int side, const Literal *literals, int count) {
  for (int i = 0; i < count; i++)
    if (grid[literal_cell(side, literals[i])] != literal_digit(side, literals[i]))
      return false;
  return true;
}

bool handover_result_fits(const Handover *handover, const Oracle *owner, const Question *question,
                          Probe result) {
  const Rules *rules = owner->rules;
  const size_t bytes = (size_t)rules->cell_count;
  if (result != PROBE_ONE && result != PROBE_TWO)
    return result != PROBE_NONE || !question->known;
  for (int i = 0; i < (result == PROBE_TWO ? 2 : 1); i++)
    if (!rules_solved_by(rules, handover->givens, owner->solutions[i]) ||
        !holds_all(owner->solutions[i], rules->side, handover->picks, question->depth) ||
        !holds_all(owner->solutions[i], rules->side, question->extra, question->extra_count))
      return false;
  return (!question->known || !memcmp(question->known, owner->solutions[0], bytes)) &&
         (result == PROBE_ONE || memcmp(owner->solutions[0], owner->solutions[1], bytes) != 0);
}
