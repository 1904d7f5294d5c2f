#include "cnf/words.h"

#include <string.h>

void words_init(Words *words, FILE *stream) {
  *words = (Words){0};
  characters_open(&words->characters, &words->source, stream);
}

static bool is_space(int character) { return character == ' ' || character == '\t'; }

static void append(Words *words, int character) {
  if (words->length + 1 < WORD_BYTES)
    words->text[words->length++] = (char)(character >= ' ' && character <= '~' ? character : '?');
  words->text[words->length] = '\0';
}

/* Says whether a word follows. */
static bool skip_spaces(Characters *characters, bool across_lines) {
  for (;; characters_take(characters)) {
    const int next = characters_peek(characters, 0);
    if (!is_space(next) && !(next == '\n' && across_lines))
      return next != '\n' && next != CHARACTERS_END;
  }
}

static void append_word(Words *words) {
  for (;;) {
    const int next = characters_peek(&words->characters, 0);
    if (is_space(next) || next == '\n' || next == CHARACTERS_END)
      return;
    append(words, characters_take(&words->characters));
  }
}

static bool advance(Words *words, bool across_lines) {
  words->text[words->length = 0] = '\0';
  if (!skip_spaces(&words->characters, across_lines))
    return false;
  words->line = words->characters.place.line;
  words->column = words->characters.place.column;
  append_word(words);
  return true;
}

bool words_next(Words *words) { return advance(words, true); }

bool words_next_in_line(Words *words) { return advance(words, false); }

void words_take_line(Words *words) {
  while (skip_spaces(&words->characters, false)) {
    append(words, ' ');
    append_word(words);
  }
}

bool words_are(const Words *words, const char *text) { return strcmp(words->text, text) == 0; }

bool words_number(const Words *words, int *number) {
  const bool negative = words->text[0] == '-';
  if (words->length == negative || words->length - negative > 9)
    return false;
  int value = 0;
  for (const char *digit = words->text + negative; *digit; digit++) {
    if (*digit < '0' || *digit > '9')
      return false;
    value = value * 10 + *digit - '0';
  }
  *number = negative ? -value : value;
  return true;
}

minclue_status words_finish(Words *words, minclue_status status, minclue_error *error) {
  return characters_close(&words->characters, status, error);
}
