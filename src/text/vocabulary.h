/* Looking a word up in a list. */
#ifndef MINCLUE_TEXT_VOCABULARY_H
#define MINCLUE_TEXT_VOCABULARY_H

#include "text/source.h"

/* Unlike tolower, it does not depend on the locale. */
static inline char letter_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? (char)(letter | 0x20) : letter;
}

/* Whether these bytes differ at most in the case of ASCII letters. */
bool letters_match(const char *first, const char *second, size_t length);

/* The words are in lower case, with a space after each. The text may be in either case. */
bool vocabulary_has(const char *words, Text text);
/* The length of the longest of them that the text starts with, or 0. */
size_t vocabulary_prefix(const char *words, Text text);

#endif
