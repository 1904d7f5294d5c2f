/* Whatever reads as a checkpoint must be safe to work from. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "search/answer.h"
#include "search/checkpoint/checkpoint.h"
#include "tests/fuzz/target.h"
#include "tests/support/streams.h"

size_t deep_checks;

static void use(Proof *proof) {
  Ledger *ledger = &proof->ledger;
  Cube cube = {0};
  for (int i = 0; i < 100 && ledger->size && ledger_claim(ledger, 0, &cube); i++) {
    if (cube.first >= (ledger->numbered ? proof->division.cube_count : proof->order.count) ||
        cube.second >= proof->order.count)
      abort();
    ledger_finish(ledger, 0, i & 1);
    deep_checks++;
  }
  Answer *answer = answer_new(proof, 0);
  minclue_answer_free(answer ? &answer->view : NULL);
}

static void read_and_use(const void *bytes, size_t size) {
  Proof *proof = proof_new();
  FILE *stream = stream_reading(bytes, size);
  minclue_error error = {0};
  if (checkpoint_read(stream, proof, NULL, &error) == MINCLUE_OK)
    use(proof);
  else if (!error.message[0])
    abort();
  fclose(stream);
  proof_free(proof);
}

/* The input is tried again with its checksum put right, or no mutation would get past that. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  enum { LAST_LINE = sizeof "checksum 0123456789abcdef\n" - 1 };
  read_and_use(data, size);
  char *sealed = size > LAST_LINE ? malloc(size + 1) : NULL;
  if (!sealed)
    return 0;
  memcpy(sealed, data, size);
  uint64_t sum = CHECKSUM_START;
  for (size_t i = 0; i < size - LAST_LINE; i++)
    sum = checksum_add(sum, data[i]);
  snprintf(sealed + size - LAST_LINE, LAST_LINE + 1, "checksum %016" PRIx64 "\n", sum);
  read_and_use(sealed, size);
  free(sealed);
  return 0;
}
