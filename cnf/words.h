/* The text of formulas and solver results, as words between spaces. */
#ifndef MINCLUE_CNF_WORDS_H
#define MINCLUE_CNF_WORDS_H

#include "support/error.h"
#include "text/characters.h"

/* Enough for a comment with the longest rule. */
enum { WORD_BYTES = 6144 };

typedef struct {
  Source source;
  Characters characters;
  char text[WORD_BYTES]; /* cut short if need be, with `?` for all but printable ASCII */
  size_t length;
  uint64_t line, column;
} Words;

void words_init(Words *words, FILE *stream);
/* Both return false, and leave the text empty, when there is no such word. */
bool words_next(Words *words);
bool words_next_in_line(Words *words);
/* Appends the other words of the line to the text, with one space before each. */
void words_take_line(Words *words);
bool words_are(const Words *words, const char *text);
/* False unless the word is a whole number of at most nine digits. */
bool words_number(const Words *words, int *number);
/* Releases the input. Returns what ended the text early, such as a failed read, or else `status`.
 */
minclue_status words_finish(Words *words, minclue_status status, minclue_error *error);

/* Blames the current word, for a reader that has the fields `words` and `error`. */
#define FAIL_HERE(reader, ...)                                                                     \
  FAIL_AT((reader)->error, (reader)->words.line, (reader)->words.column, __VA_ARGS__)

#endif
