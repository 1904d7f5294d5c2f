#include "text/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"
#include "text/vocabulary.h"

static const char OPENERS[] = "([{";
static const char CLOSERS[] = ")]}";

static bool is_digit(int character) { return character >= '0' && character <= '9'; }
static bool is_letter(int character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}
static bool is_among(int character, const char *set) {
  return character > 0 && character < 0x80 && strchr(set, character);
}

static int peek(Tokens *tokens, int distance) {
  return characters_peek(&tokens->characters, distance);
}
static int take(Tokens *tokens) { return characters_take(&tokens->characters); }

static void skip_block_comment(Tokens *tokens) {
  Characters *characters = &tokens->characters;
  const uint64_t line = characters->place.line;
  const uint64_t column = characters->place.column;
  take(tokens);
  take(tokens);
  for (int character = take(tokens); character != CHARACTERS_END; character = take(tokens))
    if (character == '*' && peek(tokens, 0) == '/') {
      take(tokens);
      return;
    }
  if (!tokens_failed(tokens))
    characters->status = FAIL_AT(&characters->error, line, column, "this comment is never closed");
}

/* A fence may name its language. One letter is left alone, since it may belong to a call. */
static void skip_fence(Tokens *tokens) {
  int ticks = 0;
  for (; peek(tokens, 0) == '`'; ticks++)
    take(tokens);
  if (ticks >= 3 && is_letter(peek(tokens, 0)) && is_letter(peek(tokens, 1)))
    while (is_letter(peek(tokens, 0)))
      take(tokens);
}

static void skip_colour_code(Tokens *tokens) {
  take(tokens);
  do
    take(tokens);
  while (is_among(peek(tokens, 0), "0123456789;"));
  if (is_letter(peek(tokens, 0)))
    take(tokens);
}

static bool is_error_cell(Tokens *tokens) {
  return vocabulary_prefix("#n/a #ref! #div/0! #value! #name? #num! #null! ",
                           characters_ahead(&tokens->characters, strlen("#value!")));
}

/* Skips one space or comment, if that is what comes next. */
static bool skip_gap(Tokens *tokens) {
  const int next = peek(tokens, 0);
  if (is_among(next, tokens->literal ? " \t\n" : " \t\n\"'")) {
    take(tokens);
  } else if (next == '`') {
    skip_fence(tokens);
  } else if (next == '\033' && peek(tokens, 1) == '[') {
    skip_colour_code(tokens);
  } else if (next == '/' && peek(tokens, 1) == '*') {
    skip_block_comment(tokens);
  } else if (next == '%' || (next == '#' && !is_digit(peek(tokens, 1)) && !is_error_cell(tokens)) ||
             (next == '/' && peek(tokens, 1) == '/')) {
    while (peek(tokens, 0) != '\n' && peek(tokens, 0) != CHARACTERS_END)
      take(tokens);
  } else {
    return false;
  }
  return true;
}

static void keep(Tokens *tokens, int character) {
  if (!ARRAY_RESERVE(tokens->text, tokens->capacity, tokens->length + 2)) {
    tokens->characters.status = FAIL_MEMORY(&tokens->characters.error);
    return;
  }
  tokens->text[tokens->length++] = (char)character;
  tokens->text[tokens->length] = '\0';
}

static TokenKind read_number(Tokens *tokens) {
  while (peek(tokens, 0) == '0' && is_digit(peek(tokens, 1)))
    take(tokens);
  while (is_digit(peek(tokens, 0)))
    keep(tokens, take(tokens));
  if (peek(tokens, 0) != '.' || !is_digit(peek(tokens, 1)))
    return TOKEN_WHOLE;
  const size_t point = tokens->length;
  do
    keep(tokens, take(tokens));
  while (is_digit(peek(tokens, 0)));
  if (tokens_failed(tokens) || strspn(tokens->text + point, ".0") < tokens->length - point)
    return TOKEN_FRACTION;
  tokens->length = point;
  tokens->text[point] = '\0';
  return TOKEN_WHOLE;
}

static void open_bracket(Tokens *tokens) {
  if (tokens->depth < MAX_NESTING)
    tokens->open[tokens->depth++] = tokens->token;
  else
    tokens->characters.status =
        FAIL_AT(&tokens->characters.error, tokens->token.line, tokens->token.column,
                "lists are nested more than %d deep, which is the limit", MAX_NESTING);
}

static void close_bracket(Tokens *tokens) {
  const char opener = OPENERS[strchr(CLOSERS, tokens->token.first) - CLOSERS];
  tokens->mismatched = !tokens->depth || tokens->open[--tokens->depth].first != opener;
}

/* A typographic quote closes only a string that one opened. Without an end, the quote is a sign. */
static TokenKind read_string(Tokens *tokens) {
  const Place *place = &tokens->characters.place;
  const int quote = take(tokens);
  const uint64_t width = place->offset - tokens->token.offset;
  while (peek(tokens, 0) != '\n' && peek(tokens, 0) != CHARACTERS_END) {
    const uint64_t before = place->offset;
    const int character = take(tokens);
    if (character == quote && place->offset - before == width)
      return TOKEN_STRING;
    if (character == '\\')
      take(tokens);
  }
  return TOKEN_SIGN;
}

static bool is_in_literal_word(int character) {
  return character != CHARACTERS_END && !is_among(character, " \t\n,;:[]{}()");
}

static TokenKind read_token(Tokens *tokens) {
  const int first = tokens->token.first;
  if (tokens->literal && is_among(first, "\"'"))
    return read_string(tokens);
  if (tokens->literal && is_in_literal_word(first)) {
    while (is_in_literal_word(peek(tokens, 0)))
      take(tokens);
    return TOKEN_WORD;
  }
  if (is_digit(first))
    return read_number(tokens);
  if (is_letter(first)) {
    while (is_letter(peek(tokens, 0)))
      keep(tokens, take(tokens));
    return TOKEN_WORD;
  }
  take(tokens);
  if (is_among(first, OPENERS)) {
    open_bracket(tokens);
    return TOKEN_OPEN;
  }
  if (is_among(first, CLOSERS)) {
    close_bracket(tokens);
    return TOKEN_CLOSE;
  }
  return first == CHARACTERS_END ? TOKEN_END : TOKEN_SIGN;
}

void tokens_open(Tokens *tokens, Source *source, FILE *stream) {
  memset(tokens, 0, sizeof *tokens);
  characters_open(&tokens->characters, source, stream);
}

TokenKind tokens_next(Tokens *tokens) {
  Token *token = &tokens->token;
  token->joined = token->line != 0;
  while (skip_gap(tokens))
    token->joined = false;
  token->first = peek(tokens, 0);
  token->starts_line = token->line != tokens->characters.place.line;
  token->offset = tokens->characters.place.offset;
  token->line = tokens->characters.place.line;
  token->column = tokens->characters.place.column;
  tokens->length = 0;
  tokens->mismatched = false;
  token->kind = read_token(tokens);
  if (tokens_failed(tokens))
    token->kind = TOKEN_END;
  return token->kind;
}

int tokens_peek(Tokens *tokens) {
  while (skip_gap(tokens))
    continue;
  return peek(tokens, 0);
}

bool tokens_at_sign(const Tokens *tokens, const char *signs) {
  return tokens->token.kind == TOKEN_SIGN && is_among(tokens->token.first, signs);
}

bool tokens_at_word(const Tokens *tokens, const char *word) {
  if (tokens->token.kind != TOKEN_WORD || tokens->length != strlen(word))
    return false;
  for (size_t i = 0; i < tokens->length; i++)
    if ((tokens->text[i] | 0x20) != (word[i] | 0x20))
      return false;
  return true;
}

const char *tokens_name(const Tokens *tokens, char name[TOKEN_NAME_BYTES]) {
  enum { SHOWN = 24 };
  const int first = tokens->token.first;
  if (tokens->token.kind == TOKEN_END)
    snprintf(name, TOKEN_NAME_BYTES, "the end of the input");
  else if (tokens->length)
    snprintf(name, TOKEN_NAME_BYTES, "'%.*s%s'", SHOWN, tokens->text,
             tokens->length > SHOWN ? "..." : "");
  else if (first > ' ' && first < 0x7F)
    snprintf(name, TOKEN_NAME_BYTES, "'%c'", first);
  else
    snprintf(name, TOKEN_NAME_BYTES, "character U+%04X", (unsigned)first);
  return name;
}

bool tokens_failed(const Tokens *tokens) { return tokens->characters.status != MINCLUE_OK; }

minclue_status tokens_close(Tokens *tokens, minclue_status status, minclue_error *error) {
  free(tokens->text);
  return characters_close(&tokens->characters, status, error);
}
