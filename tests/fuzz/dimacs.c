/* Whatever reads as DIMACS must survive being written and read again. */
#include <stdlib.h>
#include <string.h>

#include "cnf/dimacs.h"
#include "tests/fuzz/target.h"
#include "tests/support/streams.h"

size_t deep_checks;

static bool read_bytes(const void *bytes, size_t size, Cnf *cnf) {
  FILE *stream = stream_reading(bytes, size);
  minclue_error error = {0};
  const minclue_status status = dimacs_read(stream, cnf, NULL, NULL, NULL, &error);
  fclose(stream);
  if (status != MINCLUE_OK && !error.message[0])
    abort();
  return status == MINCLUE_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Cnf first = {0}, second = {0};
  if (read_bytes(data, size, &first) && first.length) {
    Capture capture;
    dimacs_write(capture_begin(&capture), &first, NULL);
    char *text = capture_end(&capture);
    if (!read_bytes(text, strlen(text), &second) || first.length != second.length ||
        memcmp(first.literals, second.literals, first.length * sizeof(int)) != 0)
      abort();
    free(text);
    deep_checks++;
  }
  cnf_free(&first);
  cnf_free(&second);

  minclue_formula *formula;
  FILE *stream = stream_reading(data, size);
  minclue_error error = {0};
  const minclue_status status = minclue_formula_read(stream, &formula, &error);
  fclose(stream);
  if (status == MINCLUE_OK ? !formula : formula || !error.message[0])
    abort();
  minclue_formula_free(formula);
  return 0;
}
