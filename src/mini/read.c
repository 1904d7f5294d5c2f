/* Reading lists and facts.
 *
 *   item = list | "sudoku" "(" list ")"
 *   list = open { number } close | open { open { number } close } close
 *
 * The entries of a list have commas between all of them, or between none. Each function starts on
 * the first token of its part and ends on the last, so an item is passed on as soon as it closes.
 */
#include "mini/item.h"
#include "support/error.h"
#include "text/tokens.h"

typedef struct {
  Tokens tokens;
  ItemBuilder builder;
  minclue_mini_item item;
  minclue_error fault;
  bool entry_due;     /* the token before this one was a comma or an opening bracket */
  const Token *start; /* of the item that is being collected, or NULL */
} Parser;

static void advance(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  parser->entry_due = tokens->token.kind == TOKEN_OPEN || tokens_at_sign(tokens, ",;");
  tokens_next(tokens);
  Characters *characters = &tokens->characters;
  if (parser->start && characters->place.offset - parser->start->offset > MAX_TEXT_BYTES) {
    characters->status = FAIL_AT(&characters->error, parser->start->line, parser->start->column,
                                 "this list is not closed within 1 MiB, which is the limit");
    tokens->token.kind = TOKEN_END;
  }
}

/* Layout shows where the next item begins, even when this one lacks a bracket. */
static bool at_next_item(const Parser *parser) {
  const Token *token = &parser->tokens.token;
  const bool moved = token->line != parser->item.line || token->column != parser->item.column;
  if (tokens_at_word(&parser->tokens, "sudoku"))
    return moved;
  return moved && token->kind == TOKEN_OPEN && token->starts_line && !parser->entry_due &&
         token->column <= parser->item.column;
}

static minclue_status expected(Parser *parser, const char *wanted) {
  const Tokens *tokens = &parser->tokens;
  char name[TOKEN_NAME_BYTES];
  return FAIL_AT(&parser->fault, tokens->token.line, tokens->token.column, "expected %s, found %s",
                 wanted, tokens_name(tokens, name));
}

static minclue_status unclosed(Parser *parser, const Token *opener) {
  return FAIL_AT(&parser->fault, opener->line, opener->column, "this '%c' is never closed",
                 opener->first);
}

static minclue_status read_number(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  const bool negative = tokens_at_sign(tokens, "-");
  if (tokens_at_sign(tokens, "+-"))
    advance(parser);
  if (tokens->token.kind != TOKEN_WHOLE)
    return expected(parser, "a whole number");
  if (!item_add_number(&parser->builder, negative, tokens->text))
    return MINCLUE_NO_MEMORY;
  if (characters_peek(&tokens->characters, 0) == '.') /* as NumPy prints a whole number */
    advance(parser);
  return MINCLUE_OK;
}

static minclue_status read_list(Parser *parser, bool outer);

static minclue_status read_entry(Parser *parser, bool outer) {
  if (!outer || !parser->item.nested)
    return read_number(parser);
  if (parser->tokens.token.kind != TOKEN_OPEN)
    return expected(parser, "a list");
  return read_list(parser, false);
}

static minclue_status read_list(Parser *parser, bool outer) {
  Tokens *tokens = &parser->tokens;
  const Token opener = tokens->token;
  advance(parser);
  if (outer)
    parser->item.nested = tokens->token.kind == TOKEN_OPEN;
  if (!(outer && parser->item.nested) &&
      !item_add_list(&parser->builder, opener.line, opener.column))
    return MINCLUE_NO_MEMORY;
  bool commas = false;
  for (size_t count = 0; tokens->token.kind != TOKEN_CLOSE; count++) {
    if (tokens->token.kind == TOKEN_END || at_next_item(parser))
      return unclosed(parser, &opener);
    if (!parser->entry_due &&
        (commas || (tokens->token.joined && tokens->token.kind != TOKEN_OPEN)))
      return expected(parser, "a comma or a closing bracket");
    const minclue_status status = read_entry(parser, outer);
    if (status != MINCLUE_OK)
      return status;
    advance(parser);
    if (!tokens_at_sign(tokens, ",;"))
      continue;
    if (count && !commas)
      return expected(parser, "commas between all entries or none");
    commas = true;
    advance(parser);
  }
  return tokens->mismatched ? unclosed(parser, &opener) : MINCLUE_OK;
}

static minclue_status read_fact(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  advance(parser);
  const Token opener = tokens->token;
  if (opener.kind != TOKEN_OPEN || opener.first != '(')
    return expected(parser, "'(' after sudoku");
  advance(parser);
  if (tokens->token.kind != TOKEN_OPEN)
    return expected(parser, "a list");
  const minclue_status status = read_list(parser, true);
  if (status != MINCLUE_OK)
    return status;
  advance(parser);
  if (tokens->token.kind == TOKEN_END || at_next_item(parser))
    return unclosed(parser, &opener);
  return tokens->token.first == ')' ? MINCLUE_OK : expected(parser, "')'");
}

static minclue_status read_item(Parser *parser) {
  Tokens *tokens = &parser->tokens;
  parser->item = (minclue_mini_item){.line = tokens->token.line, .column = tokens->token.column};
  item_clear(&parser->builder);
  /* Forget what a bad item left open. */
  tokens->depth = tokens->token.kind == TOKEN_OPEN;
  tokens->open[0] = tokens->token;
  const Token start = tokens->token;
  parser->start = &start;
  minclue_status status;
  if (tokens->token.kind == TOKEN_OPEN)
    status = read_list(parser, true);
  else if (tokens_at_word(tokens, "sudoku"))
    status = read_fact(parser);
  else
    status = expected(parser, "a list or sudoku(...)");
  parser->start = NULL;
  if (status == MINCLUE_OK && !item_finish(&parser->builder, &parser->item))
    return MINCLUE_NO_MEMORY;
  return status;
}

/* Up to the next item: outside all brackets, a new line or a list that follows another. */
static void skip_bad_item(Parser *parser) {
  const Tokens *tokens = &parser->tokens;
  bool after_list = false;
  while (tokens->token.kind != TOKEN_END && !at_next_item(parser)) {
    const bool outside = !tokens->depth;
    after_list = tokens->token.kind == TOKEN_CLOSE || (after_list && tokens_at_sign(tokens, ".,;"));
    advance(parser);
    if (outside && (tokens->token.starts_line || (after_list && tokens->token.kind == TOKEN_OPEN)))
      return;
  }
}

/* Also over the `?-` that asks Prolog a question. */
static void skip_punctuation(Parser *parser) {
  while (tokens_at_sign(&parser->tokens, ".,;?-"))
    advance(parser);
}

static minclue_status read_items(Parser *parser, minclue_mini_callback *callback, void *context,
                                 minclue_error *error) {
  const Tokens *tokens = &parser->tokens;
  advance(parser);
  skip_punctuation(parser);
  if (tokens->token.kind == TOKEN_END)
    return FAIL(error, MINCLUE_BAD_INPUT, "no list in the input");
  while (tokens->token.kind != TOKEN_END) {
    const minclue_status status = read_item(parser);
    if (status == MINCLUE_NO_MEMORY)
      return FAIL_MEMORY(error);
    if (status != MINCLUE_OK)
      skip_bad_item(parser);
    if (tokens_failed(tokens) ||
        !callback(context, &parser->item, status == MINCLUE_OK ? NULL : &parser->fault))
      break;
    if (status == MINCLUE_OK)
      advance(parser);
    skip_punctuation(parser);
  }
  return MINCLUE_OK;
}

minclue_status minclue_mini_read(FILE *stream, minclue_mini_callback *callback, void *context,
                                 minclue_error *error) {
  Parser parser = {0};
  Source source;
  tokens_open(&parser.tokens, &source, stream);
  const minclue_status status = read_items(&parser, callback, context, error);
  item_free(&parser.builder);
  return tokens_close(&parser.tokens, status, error);
}
