/* Brackets and separators say little, but the brackets must match, or a cut-off list would pass for
 * a short one. */
#include "bingo/marks.h"

#include <stdlib.h>
#include <string.h>

#include "support/error.h"

enum { SHOWN_DIGITS = 20, MOST_TITLE_LINES = 8 };

typedef struct {
  Tokens *tokens;
  CallMarks *marks;
  minclue_error *error;
} Parser;

/* It names no call, since the token may be the end of one or the start of the next. */
static minclue_status unexpected(const Parser *parser, const char *wanted) {
  const Tokens *tokens = parser->tokens;
  char name[TOKEN_NAME_BYTES];
  return FAIL_AT(parser->error, tokens->token.line, tokens->token.column, "expected %s, found %s",
                 wanted, tokens_name(tokens, name));
}

/* The token's letter as a capital, if it is one of the five; else 0. */
static char column_letter(const Tokens *tokens) {
  const bool single = tokens->token.kind == TOKEN_WORD && tokens->length == 1;
  const char *letter = single ? strchr(COLUMN_LETTERS, tokens->text[0] & ~0x20) : NULL;
  return *(letter ? letter : "");
}

static void read_letter(Tokens *tokens, CallMark *mark) {
  tokens_next(tokens);
  mark->tied = tokens_at_sign(tokens, ":-") ||
               (tokens->token.joined && tokens->token.first >= '0' && tokens->token.first <= '9');
  if (tokens_at_sign(tokens, ",;|:-"))
    tokens_next(tokens);
  mark->next = tokens->token;
  tokens_name(tokens, mark->text);
}

static minclue_status read_mark(Parser *parser, bool starts_row) {
  Tokens *tokens = parser->tokens;
  CallMark *mark = &parser->marks->items[parser->marks->count];
  *mark =
      (CallMark){.token = tokens->token, .letter = column_letter(tokens), .starts_row = starts_row};
  if (mark->letter) {
    parser->marks->count++;
    read_letter(tokens, mark);
    return MINCLUE_OK;
  }
  const bool negative = tokens_at_sign(tokens, "-");
  if (negative)
    tokens_next(tokens);
  if (tokens->token.kind != TOKEN_WHOLE)
    return unexpected(parser,
                      negative ? "a whole number after '-'" : "B, I, N, G, O or a whole number");
  snprintf(mark->text, sizeof mark->text, "%s%.*s%s", negative ? "-" : "", SHOWN_DIGITS,
           tokens->text, tokens->length > SHOWN_DIGITS ? "..." : "");
  mark->number = negative || tokens->length > 2 ? -1 : (int)strtol(tokens->text, NULL, 10);
  /* B1O is more likely a slip for B10 than the start of another call. */
  if (tokens_next(tokens) == TOKEN_WORD && tokens->token.joined)
    return unexpected(parser, "a space or a comma after the number");
  parser->marks->count++;
  return MINCLUE_OK;
}

/* A line of words alone, such as a spreadsheet's header, holds no number of a call. */
static minclue_status skip_title(Parser *parser) {
  Tokens *tokens = parser->tokens;
  while (tokens_at_sign(tokens, ",;|")) /* a sheet's empty rows */
    tokens_next(tokens);
  if (tokens->token.kind != TOKEN_WORD || tokens->length == 1)
    return MINCLUE_OK;
  const minclue_status refusal = unexpected(parser, "B, I, N, G, O or a whole number");
  CallMark *last = &parser->marks->title_end;
  *last = (CallMark){0};
  while (tokens_next(tokens) != TOKEN_END && !tokens->token.starts_line) {
    if (tokens->token.kind == TOKEN_WHOLE || tokens->token.kind == TOKEN_FRACTION)
      return refusal;
    *last = (CallMark){.token = tokens->token, .letter = column_letter(tokens)};
  }
  return tokens->token.kind == TOKEN_END ? refusal : MINCLUE_OK;
}

/* Dots may only end the input: elsewhere "1. B9" would read as two calls. */
static minclue_status read_ending(Parser *parser) {
  Tokens *tokens = parser->tokens;
  while (tokens_at_sign(tokens, "."))
    tokens_next(tokens);
  if (tokens->token.kind != TOKEN_END)
    return unexpected(parser, "nothing after a full stop");
  if (!tokens->depth)
    return MINCLUE_OK;
  const Token *opener = &tokens->open[tokens->depth - 1];
  return FAIL_AT(parser->error, opener->line, opener->column, "this '%c' is never closed",
                 opener->first);
}

minclue_status marks_read(Tokens *tokens, CallMarks *marks, minclue_error *error) {
  Parser parser = {tokens, marks, error};
  const Token *token = &tokens->token;
  tokens_next(tokens);
  minclue_status status = MINCLUE_OK;
  for (int line = 0; line < MOST_TITLE_LINES && status == MINCLUE_OK; line++)
    status = skip_title(&parser);
  uint64_t row_line = 0; /* 0 after a bracket */
  while (status == MINCLUE_OK && token->kind != TOKEN_END && !tokens_at_sign(tokens, ".")) {
    if (tokens->mismatched)
      return FAIL_AT(error, token->line, token->column,
                     "this '%c' has no opening bracket of its kind", token->first);
    if (marks->count == MOST_MARKS)
      return FAIL_AT(error, token->line, token->column, "there are more than 75 calls");
    const bool bracket = token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE;
    if (bracket || tokens_at_sign(tokens, ",;|")) {
      row_line = bracket ? 0 : row_line;
      tokens_next(tokens);
    } else {
      const bool starts_row = token->line != row_line;
      row_line = token->line;
      status = read_mark(&parser, starts_row);
    }
  }
  return status == MINCLUE_OK ? read_ending(&parser) : status;
}
