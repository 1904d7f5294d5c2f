/* Any bytes as a payload, and as a text. What unpacks keeps the limit, and packing loses nothing.
 */
#include <stdlib.h>
#include <string.h>

#include "format/link/lz_string.h"
#include "tests/fuzz/target.h"
#include "tests/support/streams.h"

size_t deep_checks;

static void require(bool holds) {
  if (!holds)
    abort();
}

/* Returns the text as it comes back. */
static char *pack_and_unpack(Text text, size_t *length) {
  Capture capture;
  require(lz_pack(capture_begin(&capture), "", text));
  char *packed = capture_end(&capture), *unpacked;
  size_t used;
  require(capture.length % 4 == 0);
  require(!lz_unpack((Text){packed, capture.length}, &unpacked, length, &used));
  require(used <= capture.length && capture.length - used <= 4);
  free(packed);
  return unpacked;
}

static void require_kept(Text text) {
  size_t length;
  char *again = pack_and_unpack(text, &length);
  require(!text_compare(text, (Text){again, length}));
  free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const Text input = {(const char *)data, size};
  char *text;
  size_t length, used;
  const minclue_status status = lz_unpack(input, &text, &length, &used);
  require(used <= size && !status == (text != NULL));
  if (!status) {
    require(length && length <= MAX_TEXT_BYTES);
    require_kept((Text){text, length});
    deep_checks++;
  }
  free(text);
  /* The first round makes UTF-8 of any Latin-1. */
  if (size && size <= MAX_TEXT_BYTES / 2) {
    text = pack_and_unpack(input, &length);
    require_kept((Text){text, length});
    free(text);
  }
  return 0;
}
