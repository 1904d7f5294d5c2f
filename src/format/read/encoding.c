#include "format/read/encoding.h"

#include <string.h>

#include "support/error.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, MOST_JUDGED = 1024 };

static uint32_t unit_at(TextEncoding encoding, const uint8_t *bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < encoding.unit; i++)
    value = value << 8 | bytes[encoding.big_endian ? i : encoding.unit - 1 - i];
  return value;
}

/* The bytes taken up by ASCII. '%' does not count: it is U+2500, a frame, with its bytes swapped.
 */
static size_t ascii_bytes(TextEncoding encoding, const uint8_t *bytes, size_t length) {
  size_t total = 0;
  for (size_t at = 0; at + encoding.unit <= length; at += encoding.unit) {
    const uint32_t value = unit_at(encoding, bytes + at);
    if (value >= '\t' && value < 0x7F && value != '%')
      total += encoding.unit;
  }
  return total;
}

static bool starts_with(const uint8_t *bytes, size_t length, const char *prefix) {
  return length >= strlen(prefix) && !memcmp(bytes, prefix, strlen(prefix));
}

static minclue_status refuse_binary(const uint8_t *bytes, size_t length, minclue_error *error) {
  if (starts_with(bytes, length, "PK\3\4") || starts_with(bytes, length, "\xD0\xCF\x11\xE0"))
    return FAIL(error, MINCLUE_BAD_INPUT,
                "this is an archive or a workbook; save it as text or CSV");
  if (starts_with(bytes, length, "\x1F\x8B") || starts_with(bytes, length, "BZh9") ||
      starts_with(bytes, length, "\3757zXZ") || starts_with(bytes, length, "\x28\xB5\x2F\xFD"))
    return FAIL(error, MINCLUE_BAD_INPUT, "this is compressed; unpack it first");
  return MINCLUE_OK;
}

minclue_status encoding_detect(const uint8_t *bytes, size_t length, TextEncoding *encoding,
                               minclue_error *error) {
  static const TextEncoding WIDE[] = {{4, 0, false}, {4, 0, true}, {2, 0, false}, {2, 0, true}};
  length = length < MOST_JUDGED ? length : MOST_JUDGED;
  *encoding = (TextEncoding){1, starts_with(bytes, length, "\xEF\xBB\xBF") ? 3 : 0, false};
  const bool has_nul = length && memchr(bytes, 0, length);
  size_t most = length / 8 + 2; /* more than a stray NUL explains */
  for (size_t i = 0; i < sizeof WIDE / sizeof *WIDE; i++) {
    if (length >= WIDE[i].unit && unit_at(WIDE[i], bytes) == BYTE_ORDER_MARK) {
      *encoding = (TextEncoding){WIDE[i].unit, WIDE[i].unit, WIDE[i].big_endian};
      return MINCLUE_OK;
    }
    const size_t ascii = has_nul ? ascii_bytes(WIDE[i], bytes, length) : 0;
    if (ascii > most) {
      most = ascii;
      *encoding = WIDE[i];
    }
  }
  return refuse_binary(bytes, length, error);
}

static bool is_surrogate(uint32_t value, uint32_t half) { return (value & ~0x3FFU) == half; }

size_t encoding_convert(TextEncoding encoding, const uint8_t *bytes, size_t length, bool last,
                        size_t *used, char *text) {
  size_t at = 0, written = 0;
  while (at + encoding.unit <= length) {
    uint32_t value = unit_at(encoding, bytes + at);
    const bool followed = at + 2 * encoding.unit <= length;
    if (is_surrogate(value, 0xD800) && !followed && !last)
      break;
    at += encoding.unit;
    if (is_surrogate(value, 0xD800) && followed) {
      const uint32_t low = unit_at(encoding, bytes + at);
      if (is_surrogate(low, 0xDC00)) {
        value = 0x10000 + ((value & 0x3FF) << 10) + (low & 0x3FF);
        at += encoding.unit;
      }
    }
    const bool valid =
        value <= 0x10FFFF && !is_surrogate(value, 0xD800) && !is_surrogate(value, 0xDC00);
    written += encoding_put(valid ? value : REPLACEMENT, text + written);
  }
  /* A shell that appends to wide text leaves a narrow line end. */
  if (last && at < length)
    written += encoding_put(bytes[at] == '\n' ? '\n' : REPLACEMENT, text + written);
  *used = last ? length : at;
  return written;
}

size_t encoding_put(uint32_t character, char *text) {
  static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
  const size_t extra = (size_t)(character > 0x7F) + (character > 0x7FF) + (character > 0xFFFF);
  for (size_t i = extra; i > 0; i--, character >>= 6)
    text[i] = (char)(0x80 | (character & 0x3F));
  text[0] = (char)(LEADS[extra] | character);
  return extra + 1;
}

size_t encoding_get(const char *text, size_t length, uint32_t *character) {
  static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
  const uint8_t lead = (uint8_t)text[0];
  const size_t extra = (size_t)(lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
  *character = lead;
  if (!extra || extra >= length || lead > 0xF4)
    return 1;
  uint32_t value = lead & (0x3FU >> extra);
  for (size_t i = 1; i <= extra; i++) {
    if (((uint8_t)text[i] & 0xC0) != 0x80)
      return 1;
    value = value << 6 | ((uint8_t)text[i] & 0x3F);
  }
  if (value < LEAST[extra] || value > 0x10FFFF)
    return 1;
  *character = value;
  return extra + 1;
}
