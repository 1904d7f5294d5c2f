/* Single characters: their UTF-8, and the plain ones that they look like. */
#ifndef MINCLUE_TEXT_UNICODE_H
#define MINCLUE_TEXT_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, UNICODE_REPLACEMENT = 0xFFFD, UNICODE_INVISIBLE = 1 << 21 };

/* Both return the number of bytes. A byte that is not UTF-8 stands for itself, as in Latin-1. */
size_t utf8_get(const char *text, size_t length, uint32_t *character);
size_t utf8_put(uint32_t character, char *text);
/* A full-width form of an ASCII character as that character; any other as it is. */
uint32_t unicode_narrow(uint32_t character);
/* Any space as ' ', a quotation mark as '"' or '\'', box drawing as '|', '=' or '+', and so on. */
uint32_t unicode_fold(uint32_t character);

/* For what utf8_get gave. False for broken UTF-8, C0 and C1 controls, line separators, and the
 * marks that reorder the text around them. */
bool unicode_is_safe_to_show(uint32_t character, size_t length);

#endif
