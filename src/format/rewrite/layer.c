/* The parsers give a string's value, but not where each of its characters came from. So the escapes
 * are followed again here; the result is read back before it is used. */
#include "format/rewrite/layer.h"

#include <stdlib.h>

#include "text/unicode.h"

void layer_finish(Layer *layer) {
  buffer_add(layer->output, text_from(layer->text, layer->start));
  layer->start = layer->text.length;
}

Layer layer_part(Layer *outer, size_t start, size_t end) {
  return (Layer){text_slice(outer->text, start, end), outer->output, outer, .start = start};
}

static uint32_t character_of(Text digits, int base) {
  char copy[8] = "";
  memcpy(copy, digits.bytes, digits.length < sizeof copy ? digits.length : 0);
  const unsigned long value = strtoul(copy, NULL, base);
  return value <= 0x10FFFF ? (uint32_t)value : UNICODE_REPLACEMENT;
}

/* These two return the length of the escape that starts the text, or 0. */
static size_t read_backslash(Text text, uint32_t *character) {
  static const char LETTERS[] = "nrt\"'\\/", MEANINGS[] = "\n\r\t\"'\\/";
  if (text.length >= 6 && text.bytes[1] == 'u') {
    *character = character_of(text_slice(text, 2, 6), 16);
    return 6;
  }
  if (!text_has_at(text, 1, LETTERS))
    return 0;
  *character = (uint8_t)MEANINGS[strchr(LETTERS, text.bytes[1]) - LETTERS];
  return 2;
}

static size_t read_entity(Text text, uint32_t *character) {
  static const char NAMES[][6] = {"&amp", "&lt", "&gt", "&quot", "&apos"}, MEANINGS[] = "&<>\"'";
  enum { LONGEST = 10 };
  const Text name = {
      text.bytes,
      text_find((Text){text.bytes, text.length < LONGEST ? text.length : LONGEST}, 0, ";")};
  if (!text_has_at(text, name.length, ";"))
    return 0;
  const bool hex = text_has_at(name, 2, "x");
  *character =
      text_has_at(name, 1, "#") ? character_of(text_from(name, 2U + hex), hex ? 16 : 10) : 0;
  for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
    *character = text_is(name, NAMES[i]) ? (uint8_t)MEANINGS[i] : *character;
  return *character ? name.length + 1 : 0;
}

/* No character is longer than its escape. */
static void unescape(Layer *layer, char mark) {
  const Text text = layer->text;
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    uint32_t character = '"';
    const size_t used = text.bytes[at] != mark ? 0
                        : mark == '\\'         ? read_backslash(text_from(text, at), &character)
                        : mark == '&'          ? read_entity(text_from(text, at), &character)
                        : text_has_at(text, at + 1, "\"") ? 2
                                                          : 0;
    layer->plain[length] = text.bytes[at];
    for (size_t made = used ? utf8_put(character, layer->plain + length) : 1; made; made--)
      layer->places[length++] = (uint32_t)at;
    at += used ? used : 1;
  }
  layer->places[length] = (uint32_t)text.length;
  layer->text = (Text){layer->plain, length};
}

Layer layer_unquote(Layer *outer, Quoting quoting) {
  static const char MARKS[] = {[QUOTING_LISTS] = '\\', [QUOTING_XML] = '&', [QUOTING_CSV] = '"'};
  const Text text = outer->text;
  const size_t start = text_skip(text, 0, " \t"), end = text_skip_back(text, text.length, " \t");
  uint32_t quote = 0;
  const size_t width = start < end ? utf8_get(text.bytes + start, end - start, &quote) : 0;
  quote = unicode_fold(quote);
  const bool quoted = quoting != QUOTING_XML && start + 2 * width <= end &&
                      (quote == '"' || (quote == '\'' && quoting == QUOTING_LISTS));
  if (!quoted && quoting != QUOTING_XML)
    return layer_part(outer, 0, text.length);
  Layer layer = quoted ? layer_part(outer, start + width, end - width) : layer_part(outer, 0, end);
  layer.quoting = quoting;
  layer.quote = (char)quote;
  if (!memchr(layer.text.bytes, MARKS[quoting], layer.text.length))
    return layer;
  layer.plain = malloc(layer.text.length + UTF8_LONGEST);
  layer.places = malloc((layer.text.length + UTF8_LONGEST) * sizeof *layer.places);
  if (layer.plain && layer.places) {
    unescape(&layer, MARKS[quoting]);
    return layer;
  }
  layer_release(&layer);
  outer->output->failed = true;
  return layer_part(outer, 0, 0);
}

void layer_release(Layer *layer) {
  free(layer->plain);
  free(layer->places);
}

void layer_replace(Layer *layer, size_t start, size_t end, Text text) {
  if (!layer->outer) {
    buffer_add(layer->output,
               text_slice(layer->text, layer->start, start > layer->start ? start : layer->start));
    buffer_add(layer->output, text);
    layer->start = end > layer->start ? end : layer->start;
    return;
  }
  Buffer escaped = {0};
  if (layer->quoting) {
    buffer_add_escaped(&escaped, text, layer->quoting, layer->quote);
    layer->output->failed |= escaped.failed;
    text = buffer_text(&escaped);
  }
  layer_replace(layer->outer, layer->start + (layer->places ? layer->places[start] : start),
                layer->start + (layer->places ? layer->places[end] : end), text);
  free(escaped.bytes);
}
