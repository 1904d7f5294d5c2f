#include "text/lists.h"

#include <string.h>

#include "support/error.h"
#include "text/unicode.h"
#include "text/vocabulary.h"

enum { LONGEST_SPACED_STRING = 32 };

static Node *innermost(const Lists *lists) {
  return tree_open_node(lists->tree, lists->tree->depth - 1);
}

void lists_begin(Lists *lists, Tree *tree, Place place) {
  *lists = (Lists){.tree = tree, .like_json = true};
  lists->tokens = (Tokens){.characters = {.source = tree->source, .place = place},
                           .literal = true,
                           .depth = tree->depth - 1};
  for (int level = 1; level < tree->depth; level++) {
    const Node *node = tree_open_node(tree, level);
    lists->tokens.open[level - 1].first = node->kind == NODE_OBJECT ? '{' : '[';
    lists->levels[level].commas = node->cut || node->count > (level + 1 == tree->depth);
  }
  const char last = tree->depth > 1 ? *source_at(tree->source, place.offset - 1) : '[';
  lists->after = tree->named ? AFTER_NAME : last == '[' || last == '{' ? AFTER_OPEN : AFTER_VALUE;
  lists->needs_comma = last == '}' || (last == '"' && tree->nodes[tree->node_count - 1].length >
                                                          LONGEST_SPACED_STRING);
  if (last == '{') /* until a name shows otherwise */
    innermost(lists)->kind = NODE_LIST;
}

static bool fail(Lists *lists, Place place, const char *cause) {
  error_describe(&lists->fault, place.line, place.column, "%s", cause);
  return false;
}

static bool read_sign(Lists *lists, Place place) {
  const int sign = lists->tokens.token.first, depth = lists->tokens.depth;
  const After after = lists->after;
  lists->after = sign == ':' ? AFTER_COLON : AFTER_COMMA;
  if (sign == '"' || sign == '\'')
    return lists->progressed = true, fail(lists, place, "this string is not closed");
  if (sign == ':' || after == AFTER_NAME)
    return (sign == ':' && after == AFTER_NAME) ||
           fail(lists, place, "a colon belongs after a name");
  /* MATLAB parts cells with spaces, and rows with semicolons. */
  lists->levels[depth].commas |= sign == ',';
  if (lists->levels[depth].commas && lists->levels[depth].spaces)
    return fail(lists, place, "expected commas between all entries or none");
  if (after == AFTER_VALUE)
    return true;
  return innermost(lists)->kind == NODE_LIST
             ? tree_add(lists->tree, NODE_WORD, place, place.offset, (Text){0})
             : fail(lists, place, "expected a value");
}

static bool read_close(Lists *lists, Place place) {
  if (lists->tokens.mismatched || lists->tree->named)
    return fail(lists, place,
                lists->tokens.mismatched ? "this bracket closes nothing" : "expected a value");
  if (!lists->levels[lists->tokens.depth + 1].call)
    tree_close(lists->tree, place.offset + 1);
  lists->needs_comma = lists->tokens.token.first == '}';
  lists->after = AFTER_VALUE;
  return true;
}

/* In what looks like JSON, a word that Python would not print is damage. */
static bool is_constant(Text word) {
  size_t digits = 0;
  while (digits < word.length && word.bytes[digits] &&
         strchr("0123456789+-.eE", word.bytes[digits]))
    digits++;
  return digits == word.length ||
         vocabulary_has("none null nil nan na true false inf -inf infinity -infinity ", word);
}

/* Of Python's escapes, those that lay out a grid. */
static bool add_string(Tree *tree, Place place, uint64_t end, Text text) {
  if (!tree_add(tree, NODE_STRING, place, end, text))
    return false;
  char *start = tree->bytes + tree->byte_count - text.length, *to = start;
  for (size_t at = 0; at < text.length; at++) {
    const char next = text.bytes[at] == '\\' && at + 1 < text.length ? text.bytes[at + 1] : '\0';
    const char meant = next == 'n' || next == 'r' ? '\n'
                       : next == 't'              ? '\t'
                       : next == '\\'             ? next
                                                  : '\0';
    *to++ = meant ? meant : text.bytes[at];
    at += meant != '\0';
  }
  tree->nodes[tree->node_count - 1].length = (uint32_t)(to - start);
  return true;
}

static bool read_entry(Lists *lists, Place place, int depth, uint64_t end, int next) {
  Tree *tree = lists->tree;
  const Token *token = &lists->tokens.token;
  const After after = lists->after;
  const bool quoted = token->kind == TOKEN_STRING,
             in_object = innermost(lists)->kind == NODE_OBJECT;
  Text text = source_text(tree->source, (Span){place.offset, end});
  const size_t quote = quoted ? utf8_get(text.bytes, text.length, &(uint32_t){0}) : 0;
  text = (Text){text.bytes + quote, text.length - 2 * quote};
  if (after == AFTER_NAME ||
      (after == AFTER_VALUE && (lists->levels[depth].commas || lists->needs_comma || in_object)))
    return fail(lists, place, after == AFTER_NAME ? "expected a colon" : "expected a comma");
  lists->levels[depth].spaces |= after == AFTER_VALUE;
  lists->needs_comma = token->first == '"' && text.length > LONGEST_SPACED_STRING;
  const bool muted = lists->levels[depth].muted;
  if (token->kind == TOKEN_OPEN) {
    lists->after = AFTER_OPEN;
    memset(&lists->levels[depth + 1], 0, sizeof *lists->levels);
    lists->levels[depth + 1].muted = muted || (after == AFTER_CALLEE && lists->option);
    if ((lists->levels[depth + 1].call = muted || after == AFTER_CALLEE))
      return true;
  } else if (next == ':' && !tree->named && lists->tokens.open[depth - 1].first == '{') {
    lists->after = AFTER_NAME;
    lists->like_json = token->first == '"';
    innermost(lists)->kind = NODE_OBJECT;
    return tree_name(tree, text, place.offset);
  } else {
    lists->option = !quoted && lists->levels[depth].call && memchr(text.bytes, '=', text.length);
    lists->after = !quoted && next == '(' ? AFTER_CALLEE : AFTER_VALUE;
    if (muted || lists->option || lists->after == AFTER_CALLEE)
      return true;
  }
  if (in_object &&
      (!tree->named || (token->kind == TOKEN_WORD && lists->like_json && !is_constant(text))))
    return fail(lists, place, tree->named ? "expected a value" : "expected a name and a colon");
  lists->progressed = true;
  return token->kind == TOKEN_OPEN ? tree_open(tree, NODE_LIST, place)
         : quoted                  ? add_string(tree, place, end, text)
                                   : tree_add(tree, NODE_WORD, place, end, text);
}

static Parse read_token(Lists *lists) {
  Tokens *tokens = &lists->tokens;
  Characters *characters = &tokens->characters;
  const Place before = characters->place;
  const int depth = tokens->depth;
  const TokenKind kind = tokens_next(tokens);
  const Place place = {tokens->token.offset, tokens->token.line, tokens->token.column, 0};
  const uint64_t end = characters->place.offset;
  const int next = kind == TOKEN_WORD || kind == TOKEN_STRING ? tokens_peek(tokens) : 0;
  Source *source = characters->source;
  if (characters->starved) {
    characters->starved = false;
    characters->place = before;
    return tree_check_length(lists->tree, before, source->held.end) ? PARSE_STARVED : PARSE_DAMAGED;
  }
  if (kind == TOKEN_END && tokens_failed(tokens)) {
    source->error = characters->error;
    source_end(source, characters->status);
  }
  lists->progressed |= kind == TOKEN_END;
  const bool sound = kind == TOKEN_END
                         ? fail(lists, before, "the input ends before its list or object does")
                     : kind == TOKEN_SIGN  ? read_sign(lists, place)
                     : kind == TOKEN_CLOSE ? read_close(lists, place)
                                           : read_entry(lists, place, depth, end, next);
  return !sound ? PARSE_DAMAGED : tokens->depth ? PARSE_MORE : PARSE_DONE;
}

Parse lists_step(Lists *lists) {
  const Place *place = &lists->tokens.characters.place;
  Parse parse = PARSE_MORE;
  for (const uint64_t start = place->offset;
       parse == PARSE_MORE && place->offset - start < BYTES_CHUNK;)
    parse = read_token(lists);
  return parse;
}
