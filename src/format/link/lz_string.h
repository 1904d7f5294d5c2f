/* The packing of f-puzzles links: compressToBase64 of Pieroxy's lz-string, which is LZW over UTF-16
 * units, six bits to a character. Debian has no C library for it. */
#ifndef MINCLUE_FORMAT_LINK_LZ_STRING_H
#define MINCLUE_FORMAT_LINK_LZ_STRING_H

#include "text/source.h"

/* A character's six bits, or -1. */
int lz_value(char character);

/* Unpacks to UTF-8 of at most MAX_TEXT_BYTES, which the caller frees; a lone surrogate becomes its
 * JSON escape. `used` gets the number of characters read. MINCLUE_STOPPED says that the text is
 * past the limit, and MINCLUE_END that the characters ran out. */
minclue_status lz_unpack(Text packed, char **text, size_t *length, size_t *used);
/* Writes the prefix, and then the text, which is UTF-8 and not empty. False when memory runs out,
 * and nothing is then written. */
bool lz_pack(FILE *stream, const char *prefix, Text text);

#endif
