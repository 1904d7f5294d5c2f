#include "explain/rule_causes.h"

#include <stdlib.h>
#include <string.h>

/* Probes the givens under these rules, which it releases. NULL rules are a lack of memory. */
static Probe probe_under(const RuleStudy *study, const Rules *rules, const uint8_t *givens,
                         Question question) {
  Oracle *oracle = rules ? oracle_new(rules, study->options) : NULL;
  rules_release(rules);
  if (!oracle)
    return PROBE_NO_MEMORY;
  oracle->deadline = study->deadline;
  oracle_load(oracle, givens);
  const Probe probe =
      deadline_passed(study->deadline) ? PROBE_STOPPED : oracle_probe(oracle, &question);
  oracle_free(oracle);
  return probe;
}

/* Rules are dropped in batches that grow while that succeeds. */
minclue_status explain_core_rules(RuleStudy *study, const uint8_t *givens) {
  const RuleBook *book = &study->rules->book;
  memset(study->marked, true, book->count);
  for (size_t done = 0, batch = book->count; done < book->count;) {
    batch = batch < book->count - done ? batch : book->count - done;
    memset(study->marked + done, false, batch);
    const Rules *fewer;
    rules_new_partly(book, study->marked, &fewer, NULL);
    const Probe probe = probe_under(study, fewer, givens, (Question){.one_is_enough = true});
    if (probe == PROBE_NONE) {
      done += batch;
      batch *= 2;
      continue;
    }
    memset(study->marked + done, true, batch);
    if (probe_status(probe))
      return probe_status(probe);
    done += batch == 1;
    batch = (batch + 1) / 2;
  }
  return MINCLUE_OK;
}

/* The rule is taken out as a setter would, so without a dot, a negative rule covers its edge. */
minclue_status explain_redundant_rules(RuleStudy *study, const uint8_t *givens,
                                       const uint8_t *solution) {
  const RuleBook *book = &study->rules->book;
  if (!book->count)
    return MINCLUE_OK;
  RuleBook others = *book;
  others.origin = (Origin){0};
  others.count--;
  if (!(others.rules = malloc(book->count * sizeof *book->rules)))
    return MINCLUE_NO_MEMORY;
  memcpy(others.rules, book->rules + 1, others.count * sizeof *book->rules);
  minclue_status status = MINCLUE_OK;
  for (size_t i = 0; i < book->count && !status; others.rules[i] = book->rules[i], i++) {
    if (deadline_passed(study->deadline)) {
      status = MINCLUE_STOPPED;
      break;
    }
    const Rules *rules;
    /* A negative rule may have grown past a limit. */
    if (rules_new(&others, &rules, NULL) == MINCLUE_BAD_INPUT)
      continue;
    if (rules && !rules_solved_by(rules, givens, solution)) {
      rules_release(rules);
      continue;
    }
    const Probe probe = probe_under(study, rules, givens, (Question){.known = solution});
    study->marked[i] = probe == PROBE_ONE;
    status = probe_status(probe);
  }
  free(others.rules);
  return status;
}

/* Givens are dropped from the last cell back, in batches that grow while that succeeds. */
bool explain_breach(const Rules *rules, size_t rule, uint8_t *givens, uint8_t *culprits) {
  if (!rules_breached(rules, rule, givens))
    return false;
  memcpy(culprits, givens, (size_t)rules->cell_count);
  for (size_t end = (size_t)rules->cell_count, batch = end; end;) {
    batch = batch < end ? batch : end;
    memset(culprits + end - batch, 0, batch);
    if (rules_breached(rules, rule, culprits)) {
      end -= batch;
      batch *= 2;
      continue;
    }
    memcpy(culprits + end - batch, givens + end - batch, batch);
    if (batch == 1)
      givens[--end] = 0;
    batch = (batch + 1) / 2;
  }
  return true;
}
