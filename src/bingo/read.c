/* Reading calls. Every spelling is a number, perhaps after its letter. Brackets and separators say
 * nothing more, but the brackets must match, or a cut-off list would pass for a short one. */
#include <stdlib.h>
#include <string.h>

#include "bingo/calls.h"
#include "support/error.h"
#include "text/tokens.h"

enum { SHOWN_DIGITS = 20, MOST_TITLE_LINES = 8, TELLING_TURNS = 3 };

typedef struct {
  Tokens tokens;
  int *calls;
  size_t count;
  int turns; /* lines so far that are a call after its own number */
  minclue_error *error;
} Parser;

static minclue_status unexpected(const Parser *parser, const char *wanted) {
  const Tokens *tokens = &parser->tokens;
  char name[TOKEN_NAME_BYTES];
  return FAIL_AT(parser->error, tokens->token.line, tokens->token.column,
                 "call %zu: expected %s, found %s", parser->count + 1, wanted,
                 tokens_name(tokens, name));
}

/* The token's letter as a capital, if it is one of the five; else NULL. */
static const char *column_letter(const Tokens *tokens) {
  const bool letter = tokens->token.kind == TOKEN_WORD && tokens->length == 1;
  return letter ? strchr(COLUMN_LETTERS, tokens->text[0] & ~0x20) : NULL;
}

/* The token is the call's digits. `prefix` is what stood before them: a letter, a minus or none. */
static minclue_status add_call(Parser *parser, const Token *start, const char *prefix) {
  const Tokens *tokens = &parser->tokens;
  char spelling[SHOWN_DIGITS + 8];
  snprintf(spelling, sizeof spelling, "%.1s%.*s%s", prefix, SHOWN_DIGITS, tokens->text,
           tokens->length > SHOWN_DIGITS ? "..." : "");
  const int number = *prefix == '-' || tokens->length > 2 ? 0 : (int)strtol(tokens->text, NULL, 10);
  minclue_error fault;
  if (calls_admit(parser->calls, parser->count, number, spelling, &fault) != MINCLUE_OK)
    return FAIL_AT(parser->error, start->line, start->column, "%s", fault.message);
  const char letter = COLUMN_LETTERS[number_column(number)];
  if (*prefix && *prefix != letter)
    return FAIL_AT(parser->error, start->line, start->column,
                   "call %zu (%s) is under the wrong letter: %d belongs to %c", parser->count + 1,
                   spelling, number, letter);
  parser->calls[parser->count++] = number;
  return MINCLUE_OK;
}

static minclue_status read_call(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  const Token start = tokens->token;
  const char *prefix = column_letter(tokens);
  if (prefix) {
    tokens_next(tokens);
    if (tokens_at_sign(tokens, ",;|:-"))
      tokens_next(tokens);
  } else {
    prefix = "";
  }
  if (!*prefix && tokens_at_sign(tokens, "-")) {
    prefix = "-";
    tokens_next(tokens);
  }
  if (tokens->token.kind != TOKEN_WHOLE) {
    char wanted[32];
    snprintf(wanted, sizeof wanted, "a whole number after '%.1s'", prefix);
    return unexpected(parser, *prefix ? wanted : "B, I, N, G, O or a whole number");
  }
  const minclue_status status = add_call(parser, &start, prefix);
  if (status != MINCLUE_OK)
    return status;
  parser->turns += start.starts_line && !*prefix &&
                   parser->count == 2 * (size_t)parser->turns + 1 &&
                   parser->calls[parser->count - 1] == parser->turns + 1;
  if (parser->turns == TELLING_TURNS)
    return FAIL_AT(parser->error, start.line, start.column,
                   "the first column seems to count the calls; leave it out");
  /* B1O is more likely a slip for B10 than the start of another call. */
  if (tokens_next(tokens) == TOKEN_WORD && tokens->token.joined) {
    parser->count--;
    return unexpected(parser, "a space or a comma after the number");
  }
  return MINCLUE_OK;
}

/* A line of words alone, such as a spreadsheet's header, cannot hide a call. */
static minclue_status skip_title(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  if (tokens->token.kind != TOKEN_WORD || tokens->length == 1)
    return MINCLUE_OK;
  const minclue_status refusal = unexpected(parser, "B, I, N, G, O or a whole number");
  while (tokens_next(tokens) != TOKEN_END && !tokens->token.starts_line)
    if (tokens->token.kind == TOKEN_WHOLE || tokens->token.kind == TOKEN_FRACTION)
      return refusal;
  return tokens->token.kind == TOKEN_END ? refusal : MINCLUE_OK;
}

/* Dots may only end the input: elsewhere "1. B9" would read as two calls. */
static minclue_status read_ending(Parser *parser) {
  Tokens *tokens = &parser->tokens;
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

static minclue_status read_calls(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  const Token *token = &tokens->token;
  tokens_next(tokens);
  minclue_status status = MINCLUE_OK;
  for (int line = 0; line < MOST_TITLE_LINES && status == MINCLUE_OK; line++)
    status = skip_title(parser);
  while (status == MINCLUE_OK && token->kind != TOKEN_END && !tokens_at_sign(tokens, ".")) {
    if (tokens->mismatched)
      return FAIL_AT(parser->error, token->line, token->column,
                     "this '%c' has no opening bracket of its kind", token->first);
    if (token->kind == TOKEN_OPEN || token->kind == TOKEN_CLOSE || tokens_at_sign(tokens, ",;|"))
      tokens_next(tokens);
    else
      status = read_call(parser);
  }
  return status == MINCLUE_OK ? read_ending(parser) : status;
}

minclue_status minclue_bingo_read(FILE *stream, int calls[75], size_t *count,
                                  minclue_error *error) {
  Parser parser = {.error = error};
  parser.calls = calls;
  Source source;
  tokens_open(&parser.tokens, &source, stream);
  const minclue_status status = tokens_close(&parser.tokens, read_calls(&parser), error);
  *count = parser.count;
  return status;
}
