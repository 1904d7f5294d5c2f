/* The words, numbers and brackets that lists are written with, in any common notation.
 *
 * Code fences, a terminal's colour codes, and comments in the styles
 * of Prolog, the shell and C count as space. So do quotes, where only numbers are wanted. A `#`
 * just before a digit is no comment, since that would hide a numbered entry; nor is a spreadsheet's
 * #N/A. */
#ifndef MINCLUE_TEXT_TOKENS_H
#define MINCLUE_TEXT_TOKENS_H

#include "text/characters.h"

enum { TOKEN_NAME_BYTES = 40 };

typedef enum {
  TOKEN_END,
  TOKEN_WHOLE,    /* digits, perhaps with a point and zeros after them */
  TOKEN_FRACTION, /* any other digits with a point among them */
  TOKEN_WORD,
  TOKEN_STRING,
  TOKEN_OPEN,
  TOKEN_CLOSE,
  TOKEN_SIGN /* any other character */
} TokenKind;

typedef struct {
  TokenKind kind;
  int first; /* its first character */
  uint64_t offset, line, column;
  bool joined; /* it touches the token before it */
  bool starts_line;
} Token;

typedef struct {
  Characters characters;
  /* Strings are tokens, and a word is all that stands between separators. Neither is copied. */
  bool literal;
  Token token;
  char *text; /* of a word, or of a number less its leading zeros; NUL-terminated */
  size_t length, capacity;
  Token open[MAX_NESTING]; /* the brackets not yet closed */
  int depth;
  bool mismatched; /* the token closes nothing, or a bracket of another kind */
} Tokens;

/* Sets up `source` too. */
void tokens_open(Tokens *tokens, Source *source, FILE *stream);
/* Moves to the next token. A limit or a failure shows as TOKEN_END, here and ever after. */
TokenKind tokens_next(Tokens *tokens);
/* The first character of the next token. */
int tokens_peek(Tokens *tokens);
bool tokens_at_sign(const Tokens *tokens, const char *signs);
/* Compares in either letter case. */
bool tokens_at_word(const Tokens *tokens, const char *word);
/* The token for a message, cut short if it is long. Returns `name`. */
const char *tokens_name(const Tokens *tokens, char name[TOKEN_NAME_BYTES]);
bool tokens_failed(const Tokens *tokens);
/* Returns what ended the tokens early, or else `status`. */
minclue_status tokens_close(Tokens *tokens, minclue_status status, minclue_error *error);

#endif
