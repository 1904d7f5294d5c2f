/* The reader of BINGO calls. Whatever it accepts, the builder must accept too. */
#include <stdlib.h>

#include "minclue.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *stream = fmemopen((void *)data, size, "r");
  if (!stream)
    return 0;
  int calls[75];
  size_t count;
  minclue_error error = {0};
  const minclue_status status = minclue_bingo_read(stream, calls, &count, &error);
  fclose(stream);
  if (status != MINCLUE_OK && !error.message[0])
    abort();
  for (unsigned pattern = 0; status == MINCLUE_OK && pattern <= MINCLUE_BINGO_BLACKOUT; pattern++) {
    minclue_bingo_card card;
    if (minclue_bingo_build(calls, count, pattern, &card, NULL) != MINCLUE_OK ||
        (size_t)card.winning_call > count)
      abort();
    deep_checks += card.winning_call > 0;
  }
  return 0;
}
