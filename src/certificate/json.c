#include "certificate/json.h"

#include <string.h>

#include "support/error.h"

enum { DEEPEST_NESTING = 16, LARGEST_NUMBER = 1000000 };

void json_init(Json *json, FILE *stream, minclue_error *error) {
  *json = (Json){.error = error};
  characters_open(&json->characters, &json->source, stream);
}

void json_fail(Json *json, const char *cause) {
  if (json->status == MINCLUE_OK)
    json->status = FAIL_AT(json->error, json->line, json->column, "%s", cause);
}

static bool is_among(int character, const char *set) {
  return character > 0 && character <= '~' && strchr(set, character);
}

static int peek(Json *json) {
  return json->status == MINCLUE_OK ? characters_peek(&json->characters, 0) : CHARACTERS_END;
}

static int next_sign(Json *json) {
  /* Tools rewrite JSON as one line, so the limit on a line's length applies to each value. */
  json->characters.place.column =
      json->characters.place.column > 100000 ? 1 : json->characters.place.column;
  while (is_among(peek(json), " \t\n"))
    characters_take(&json->characters);
  json->line = json->characters.place.line;
  json->column = json->characters.place.column;
  return peek(json);
}

static bool accept(Json *json, char sign) {
  return next_sign(json) == sign && characters_take(&json->characters);
}

static bool expect(Json *json, char sign) {
  if (accept(json, sign))
    return true;
  char cause[] = "expected '?'";
  *strchr(cause, '?') = sign;
  json_fail(json, peek(json) == CHARACTERS_END ? "the text is cut off" : cause);
  return false;
}

minclue_status json_finish(Json *json) {
  if (next_sign(json) != CHARACTERS_END)
    json_fail(json, "there is more text after the end");
  return characters_close(&json->characters, json->status, json->error);
}

static bool has_element(Json *json, size_t index, char open, char close) {
  if (index == 0)
    return expect(json, open) && !accept(json, close);
  return !accept(json, close) && expect(json, ',');
}

bool json_item(Json *json, size_t index) { return has_element(json, index, '[', ']'); }

bool json_member(Json *json, size_t index, char *key, size_t size) {
  if (!has_element(json, index, '{', '}'))
    return false;
  json_string(json, key, size);
  return expect(json, ':');
}

/* No string that matters to us needs an escape, so those are only stepped over. */
size_t json_string(Json *json, char *text, size_t size) {
  size_t length = 0;
  expect(json, '"');
  for (bool escaped = false; json->status == MINCLUE_OK; length++) {
    const int character = characters_take(&json->characters);
    if (character < ' ')
      json_fail(json, "the string is not closed");
    if (character == '"' && !escaped)
      break;
    escaped = character == '\\' && !escaped;
    if (length + 1 < size)
      text[length] = (char)(character >= ' ' && character <= '~' ? character : '?');
  }
  text[length < size ? length : size - 1] = '\0';
  return length;
}

int json_number(Json *json) {
  int number = 0;
  const bool starts = is_among(next_sign(json), "0123456789");
  while (is_among(peek(json), "0123456789") && number < LARGEST_NUMBER)
    number = number * 10 + characters_take(&json->characters) - '0';
  if (!starts || is_among(peek(json), "0123456789.eE"))
    json_fail(json, peek(json) == CHARACTERS_END ? "the text is cut off"
                                                 : "expected a small whole number");
  return number;
}

static void skip(Json *json, int depth) {
  static const char IN_WORDS[] = "+-.0123456789Eaeflnrstu"; /* numbers, true, false and null */
  char nothing[1];
  const int sign = next_sign(json);
  if (depth > DEEPEST_NESTING)
    json_fail(json, "nesting is deeper than the limit of 16");
  else if (sign == '"')
    json_string(json, nothing, sizeof nothing);
  else if (sign == '[' || sign == '{')
    for (size_t i = 0; sign == '[' ? json_item(json, i) : json_member(json, i, nothing, 1); i++)
      skip(json, depth + 1);
  else if (!is_among(sign, IN_WORDS))
    json_fail(json, "expected a value");
  else
    while (is_among(peek(json), IN_WORDS))
      characters_take(&json->characters);
}

void json_skip_value(Json *json) { skip(json, 1); }
