#include "text/vocabulary.h"

#include <string.h>

bool letters_match(const char *first, const char *second, size_t length) {
  for (size_t i = 0; i < length; i++)
    if (letter_lower(first[i]) != letter_lower(second[i]))
      return false;
  return true;
}

size_t vocabulary_prefix(const char *words, Text text) {
  size_t longest = 0;
  const char first = text.length ? letter_lower(text.bytes[0]) : '\0';
  for (const char *word = words; first > ' ' && (word = strchr(word, first)); word++) {
    size_t length = word == words || word[-1] == ' ';
    while (length && length < text.length && word[length] != ' ' &&
           word[length] == letter_lower(text.bytes[length]))
      length++;
    if (length > longest && word[length] == ' ')
      longest = length;
  }
  return longest;
}

bool vocabulary_has(const char *words, Text text) {
  return text.length && vocabulary_prefix(words, text) == text.length;
}
