#include "format/link/loader.h"

#include <stdarg.h>
#include <string.h>

bool loader_fail(Loader *loader, const char *cause) {
  if (!loader->status)
    loader->status =
        FAIL(loader->error, MINCLUE_BAD_INPUT, "'%.*s' %s",
             loader->key.length < 40 ? (int)loader->key.length : 40, loader->key.bytes, cause);
  return false;
}

void loader_warn(Loader *loader, const char *format, ...) {
  va_list values;
  va_start(values, format);
  if (!*loader->book->warning)
    vsnprintf(loader->book->warning, WARNING_BYTES, format, values);
  va_end(values);
}

void loader_add(Loader *loader, const Rule *rule) {
  if (!loader->status)
    loader->status = book_add(loader->book, rule, loader->error);
}

bool key_is_among(Text key, const char *words) {
  for (size_t length; *words; words += length + 1)
    if (!text_compare(key, (Text){words, length = strcspn(words, " ")}))
      return true;
  return false;
}

bool loader_is_repeat(Loader *loader, const Node *object, const Node *field) {
  const Text name = node_name(loader->tree, field);
  for (const Node *earlier = object + 1; earlier < field; earlier += earlier->size)
    if (!text_compare(node_name(loader->tree, earlier), name)) {
      loader->key = name;
      return !loader_fail(loader, "is given twice");
    }
  return false;
}

/* Moves past the digits at the start of the text. */
static int take_number(Text *text) {
  int number = NUMBER_UNREADABLE;
  for (; text->length && *text->bytes >= '0' && *text->bytes <= '9'; text->bytes++, text->length--)
    if ((number = (number < 0 ? 0 : 10 * number) + *text->bytes - '0') > MAX_RULE_VALUE)
      return NUMBER_UNREADABLE;
  return number;
}

static bool take_letter(Text *text, char letter) {
  const bool found = text->length && (*text->bytes | (letter >= 'a' ? 0x20 : 0)) == letter;
  *text = (Text){text->bytes + found, text->length - found};
  return found;
}

int loader_number(const Loader *loader, const Node *node) {
  if (!node || node_is_null(loader->tree, node))
    return NUMBER_ABSENT;
  Text text = node_text(loader->tree, node);
  while (take_letter(&text, ' ')) {
  }
  if (!text.length)
    return node_is_nested(node) ? NUMBER_UNREADABLE : NUMBER_ABSENT;
  const int number = take_number(&text);
  /* A program that keeps numbers as floats writes 9.0. */
  for (bool point = take_letter(&text, '.'); point && take_letter(&text, '0');) {
  }
  while (take_letter(&text, ' ')) {
  }
  return text.length ? NUMBER_UNREADABLE : number;
}

bool loader_is_true(Loader *loader, const Node *node) {
  if (!node || node_is_null(loader->tree, node))
    return false;
  const Text text = node_text(loader->tree, node);
  return text_is(text, "true") ||
         (!text_is(text, "false") && loader_fail(loader, "has a switch that is not true or false"));
}

bool loader_spot(const Loader *loader, const Node *node, GridSpot *spot) {
  Text text = node ? node_text(loader->tree, node) : (Text){"", 0};
  spot->y = (take_letter(&text, 'r') ? take_number(&text) : NUMBER_UNREADABLE) - 1;
  spot->x = (take_letter(&text, 'c') ? take_number(&text) : NUMBER_UNREADABLE) - 1;
  return !text.length && is_on_grid(loader->side + 2, spot->x + 1, spot->y + 1);
}
