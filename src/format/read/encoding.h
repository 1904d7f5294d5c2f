/* Telling how text is encoded, and turning it into UTF-8. */
#ifndef MINCLUE_FORMAT_READ_ENCODING_H
#define MINCLUE_FORMAT_READ_ENCODING_H

#include "minclue.h"

typedef struct {
  size_t unit;       /* bytes: 1, 2 or 4 for UTF-8, UTF-16 or UTF-32 */
  size_t mark_bytes; /* of the byte order mark */
  bool big_endian;
} TextEncoding;

enum { ENCODING_SAMPLE = 4 }; /* the fewest bytes worth judging by */

/* Refuses archives and other binary data. */
minclue_status encoding_detect(const uint8_t *bytes, size_t length, TextEncoding *encoding,
                               minclue_error *error);
/* Converts whole characters, or everything if `last`, and counts the bytes that it `used`. The text
 * needs room for 2 * length + 4 bytes. Returns its length. */
size_t encoding_convert(TextEncoding encoding, const uint8_t *bytes, size_t length, bool last,
                        size_t *used, char *text);
/* Returns the number of bytes, at most four. */
size_t encoding_put(uint32_t character, char *text);
/* Decodes one character. A byte that is not UTF-8 is taken as Latin-1. Returns its length. */
size_t encoding_get(const char *text, size_t length, uint32_t *character);

#endif
