#include "text/json_writer.h"

#include <inttypes.h>
#include <string.h>

#include "text/unicode.h"

/* YAJL does not test its allocations. But with a print callback it makes only the two of
 * yajl_gen_alloc, of fixed sizes, so they are cut from the writer itself. */
static void *allocate(void *context, size_t bytes) {
  JsonWriter *json = context;
  char *block = json->memory + json->used;
  json->used += (bytes / alignof(max_align_t) + 1) * alignof(max_align_t);
  return json->used <= sizeof json->memory ? block : NULL;
}
static void *never_resize(void *context, void *block, size_t bytes) {
  return (void)context, (void)block, (void)bytes, NULL;
}
static void never_release(void *context, void *block) { (void)context, (void)block; }

void json_flush(JsonWriter *json) {
  fwrite(json->buffer, 1, json->length, json->stream);
  json->length = 0;
}

/* For at most the buffer's size. */
static char *room(JsonWriter *json, size_t length) {
  if (length > sizeof json->buffer - json->length)
    json_flush(json);
  json->length += length;
  return json->buffer + json->length - length;
}

static void print(void *context, const char *text, size_t length) {
  JsonWriter *json = context;
  if (json->break_due && *text != ',') {
    json->break_due = false;
    *room(json, 1) = '\n';
  }
  if (length == 1) {
    *room(json, 1) = *text;
  } else if (length <= sizeof json->buffer) {
    memcpy(room(json, length), text, length);
  } else {
    json_flush(json);
    fwrite(text, 1, length, json->stream);
  }
}

void json_start(JsonWriter *json, FILE *stream) {
  if (!json->generator) {
    json->generator =
        yajl_gen_alloc(&(yajl_alloc_funcs){allocate, never_resize, never_release, json});
    yajl_gen_config(json->generator, yajl_gen_print_callback, print, (void *)json);
  }
  yajl_gen_reset(json->generator, NULL);
  json->stream = stream;
  json->depth = 0;
}

void json_finish(JsonWriter *json) {
  while (json->depth)
    json_close(json);
  *room(json, 1) = '\n';
  json_flush(json);
}

/* Writes the name, if there is one, and returns the generator for the value. */
static yajl_gen named(JsonWriter *json, const char *name) {
  if (name)
    yajl_gen_string(json->generator, (const unsigned char *)name, strlen(name));
  return json->generator;
}

void json_open_object(JsonWriter *json, const char *name) {
  yajl_gen_map_open(named(json, name));
  json->lists <<= 1;
  json->depth++;
}

void json_open_list(JsonWriter *json, const char *name) {
  yajl_gen_array_open(named(json, name));
  json->lists = json->lists << 1 | 1;
  json->depth++;
}

void json_close(JsonWriter *json) {
  (json->lists & 1 ? yajl_gen_array_close : yajl_gen_map_close)(json->generator);
  json->lists >>= 1;
  json->depth--;
}

/* YAJL would pass on broken UTF-8 and the controls beyond C0, and is slow over a grid. So it only
 * places a string, by its opening quote, and the caller writes the rest. */
static void open_string(JsonWriter *json, const char *name) {
  yajl_gen_number(named(json, name), "\"", 1);
}

/* Writes the first character, and returns its length. */
static size_t print_unusual(JsonWriter *json, const char *text) {
  uint32_t character;
  const size_t length = utf8_get(text, strnlen(text, UTF8_LONGEST), &character);
  char escape[sizeof "\\u00000000"];
  if (character == '"' || character == '\\')
    *room(json, 1) = '\\';
  if (unicode_is_safe_to_show(character, length))
    print(json, text, length);
  else
    print(json, escape,
          (size_t)snprintf(escape, sizeof escape, "\\u%04" PRIx32,
                           length == 1 && character >= 0x80 ? UNICODE_REPLACEMENT : character));
  return length;
}

static bool is_plain(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

void json_put_string(JsonWriter *json, const char *name, const char *text) {
  open_string(json, name);
  while (*text) {
    size_t length = 0;
    while (is_plain(text[length]))
      length++;
    print(json, text, length);
    text += length ? length : print_unusual(json, text);
  }
  *room(json, 1) = '"';
}

void json_put_integer(JsonWriter *json, const char *name, long long number) {
  yajl_gen_integer(named(json, name), number);
}

/* Every record has one, and snprintf would be a good part of its cost. */
void json_put_count(JsonWriter *json, const char *name, uint64_t count) {
  char digits[sizeof "18446744073709551615"] = "", *first = digits + sizeof digits - 1;
  do
    *--first = (char)('0' + count % 10);
  while (count /= 10);
  json_put_digits(json, name, first);
}

void json_put_digits(JsonWriter *json, const char *name, const char *digits) {
  yajl_gen_number(named(json, name), digits, strlen(digits));
}

void json_put_truth(JsonWriter *json, const char *name, bool truth) {
  yajl_gen_bool(named(json, name), truth);
}

void json_put_null(JsonWriter *json, const char *name) { yajl_gen_null(named(json, name)); }

void json_put_grid(JsonWriter *json, const char *name, const uint8_t *grid, int side) {
  const size_t cells = (size_t)side * (size_t)side;
  open_string(json, name);
  char *line = room(json, cells + 1);
  minclue_grid_line(grid, side, line);
  line[cells] = '"';
}

void json_put_clues(JsonWriter *json, const char *name, const minclue_clue *clues, size_t count) {
  json_open_list(json, name);
  for (size_t i = 0; i < count; i++) {
    json_open_object(json, NULL);
    json_put_integer(json, "x", clues[i].x);
    json_put_integer(json, "y", clues[i].y);
    json_put_integer(json, "digit", clues[i].digit);
    json_close(json);
  }
  json_close(json);
}

void json_break_line(JsonWriter *json) { json->break_due = true; }
