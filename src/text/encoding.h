/* Telling how text is encoded, from its first bytes. */
#ifndef MINCLUE_TEXT_ENCODING_H
#define MINCLUE_TEXT_ENCODING_H

#include "minclue.h"

typedef struct {
  char name[9]; /* for iconv */
  uint8_t unit; /* bytes */
  bool big_endian;
} TextEncoding;

enum { ENCODING_SAMPLE = 4 }; /* the fewest bytes worth judging by */

/* `mark` gets the length of the byte order mark. Refuses archives and workbooks. */
minclue_status encoding_detect(const uint8_t *bytes, size_t length, TextEncoding *encoding,
                               size_t *mark, minclue_error *error);

#endif
