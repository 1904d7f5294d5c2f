#include "text/encoding.h"

#include <string.h>

#include "support/error.h"

enum { BYTE_ORDER_MARK = 0xFEFF, MOST_JUDGED = 1024 };

static uint32_t unit_at(const TextEncoding *encoding, const uint8_t *bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < encoding->unit; i++)
    value = value << 8 | bytes[encoding->big_endian ? i : encoding->unit - 1 - i];
  return value;
}

/* '%' does not count: it is U+2500, a frame, with its bytes swapped. */
static size_t ascii_bytes(const TextEncoding *encoding, const uint8_t *bytes, size_t length) {
  size_t total = 0;
  for (size_t at = 0; at + encoding->unit <= length; at += encoding->unit) {
    const uint32_t value = unit_at(encoding, bytes + at);
    total += value >= '\t' && value < 0x7F && value != '%' ? encoding->unit : 0;
  }
  return total;
}

static bool starts_with(const uint8_t *bytes, size_t length, const char *prefix) {
  return length >= strlen(prefix) && !memcmp(bytes, prefix, strlen(prefix));
}

minclue_status encoding_detect(const uint8_t *bytes, size_t length, TextEncoding *encoding,
                               size_t *mark, minclue_error *error) {
  static const TextEncoding WIDE[] = {
      {"UTF-32LE", 4, false}, {"UTF-32BE", 4, true}, {"UTF-16LE", 2, false}, {"UTF-16BE", 2, true}};
  length = length < MOST_JUDGED ? length : MOST_JUDGED;
  *encoding = (TextEncoding){"UTF-8", 1, false};
  *mark = starts_with(bytes, length, "\xEF\xBB\xBF") ? 3 : 0;
  const bool has_nul = memchr(bytes, 0, length);
  size_t most = length < ENCODING_SAMPLE ? 1 : length / 8 + 2; /* more than a stray NUL explains */
  for (const TextEncoding *wide = WIDE; wide < WIDE + sizeof WIDE / sizeof *WIDE; wide++) {
    const bool marked = length >= wide->unit && unit_at(wide, bytes) == BYTE_ORDER_MARK;
    const size_t ascii = marked ? SIZE_MAX : has_nul ? ascii_bytes(wide, bytes, length) : 0;
    if (ascii > most) {
      most = ascii;
      *encoding = *wide;
      *mark = marked ? wide->unit : 0;
    }
  }
  if (starts_with(bytes, length, "PK\3\4") || starts_with(bytes, length, "\xD0\xCF\x11\xE0"))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "this is an archive or a workbook; save it as text or CSV");
  if (starts_with(bytes, length, "\x1F\x8B") || starts_with(bytes, length, "BZh9") ||
      starts_with(bytes, length, "\3757zXZ") || starts_with(bytes, length, "\x28\xB5\x2F\xFD"))
    return FAIL(error, MINCLUE_BAD_INPUT, "this is compressed; unpack it first");
  return MINCLUE_OK;
}
