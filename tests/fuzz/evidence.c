/* Whatever reads as evidence must read the same once written, and be safe to build formulas from.
 */
#include <stdlib.h>
#include <string.h>

#include "certificate/claims.h"
#include "tests/support/streams.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void build_formulas(const Evidence *evidence) {

  Cnf unique = {0}, minimal = {0};
  claim_another_solution(&unique, evidence, NULL);
  claim_fewer_hints(&minimal, evidence, &(Slots){0}, NULL);
  cnf_free(&unique);
  cnf_free(&minimal);
}

/* NULL when the bytes are no evidence. */
static char *rewrite(const void *bytes, size_t size) {
  Evidence evidence;
  FILE *stream = stream_reading(bytes, size);
  char *text = NULL;
  if (evidence_read(stream, &evidence, &(minclue_error){0}) == MINCLUE_OK) {
    Capture capture;
    evidence_write(capture_begin(&capture), &evidence);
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
