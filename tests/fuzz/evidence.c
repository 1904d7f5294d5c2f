/* Whatever reads as evidence must read the same once written, and be safe to build formulas from.
 */
#include <stdlib.h>
#include <string.h>

#include "certificate/claims.h"
#include "tests/fuzz/target.h"
#include "tests/support/streams.h"

size_t deep_checks;

static void check_formula(const Cnf *cnf) {
  size_t clauses = 0;
  for (size_t i = 0; i < cnf->length; i++) {
    if (abs(cnf->literals[i]) > cnf->variable_count)
      abort();
    clauses += !cnf->literals[i];
  }
  if (!clauses || clauses != cnf->clause_count)
    abort();
}

static void build_formulas(const Evidence *evidence) {
  Cnf unique = {0}, minimal = {0};
  if (claim_another_solution(&unique, evidence, NULL) == MINCLUE_OK)
    check_formula(&unique);
  if (claim_fewer_hints(&minimal, evidence, &(Slots){0}, NULL, NULL) == MINCLUE_OK) {
    check_formula(&minimal);
    deep_checks++;
  }
  cnf_free(&unique);
  cnf_free(&minimal);
}

/* NULL when the bytes are no evidence. */
static char *rewrite(const void *bytes, size_t size) {
  Evidence evidence;
  FILE *stream = stream_reading(bytes, size);
  char *text = NULL;
  if (evidence_read(stream, &evidence, NULL, &(minclue_error){0}) == MINCLUE_OK) {
    Capture capture;
    evidence_write(capture_begin(&capture), &evidence, NULL);
    text = capture_end(&capture);
    if (evidence.rules->side <= 6)
      build_formulas(&evidence);
  }
  fclose(stream);
  evidence_release(&evidence);
  return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *first = rewrite(data, size);
  char *second = first ? rewrite(first, strlen(first)) : NULL;
  if (first && (!second || strcmp(first, second) != 0))
    abort();
  free(first);
  free(second);
  return 0;
}
