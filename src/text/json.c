#include "text/json.h"

#include <string.h>

#include "support/error.h"

static Source *source_of(const Json *json) { return json->tree->source; }

static bool is_separator(char byte) {
  return byte == ' ' || byte == ',' || byte == ':' || (byte >= '\t' && byte <= '\r');
}

/* YAJL tells only where a token ends. It starts after the separators that follow the last. */
static void skip_separators(Json *json, uint64_t limit) {
  uint64_t at = json->next.offset;
  for (const char *text = source_at(source_of(json), at); at < limit && is_separator(*text); text++)
    at++;
  source_advance(source_of(json), &json->next, at);
}

/* Returns the token's start, and moves past it. A word's end may lie in the chunk before. */
static Place take_token(Json *json, size_t word_length) {
  const uint64_t end = json->fed + yajl_get_bytes_consumed(json->handle);
  skip_separators(json, end);
  const Place start = json->next;
  source_advance(source_of(json), &json->next, word_length ? start.offset + word_length : end);
  json->place = json->next;
  return start;
}

static int on_word(void *context, const char *bytes, size_t length) {
  Json *json = context;
  const Place start = take_token(json, length);
  return tree_add(json->tree, NODE_WORD, start, json->place.offset, (Text){bytes, length});
}

static int on_null(void *json) { return on_word(json, "null", 4); }
static int on_truth(void *json, int truth) {
  return on_word(json, truth ? "true" : "false", truth ? 4 : 5);
}

static int on_string(void *context, const unsigned char *bytes, size_t length) {
  Json *json = context;
  const Place start = take_token(json, 0);
  return tree_add(json->tree, NODE_STRING, start, json->place.offset,
                  (Text){(const char *)bytes, length});
}

static int on_name(void *context, const unsigned char *bytes, size_t length) {
  Json *json = context;
  return tree_name(json->tree, (Text){(const char *)bytes, length}, take_token(json, 0).offset);
}

static int on_object(void *json) {
  return tree_open(((Json *)json)->tree, NODE_OBJECT, take_token(json, 1));
}
static int on_list(void *json) {
  return tree_open(((Json *)json)->tree, NODE_LIST, take_token(json, 1));
}

static int on_end(void *json) {
  tree_close(((Json *)json)->tree, take_token(json, 1).offset + 1);
  return true;
}

static const yajl_callbacks CALLBACKS = {.yajl_null = on_null,
                                         .yajl_boolean = on_truth,
                                         .yajl_number = on_word,
                                         .yajl_string = on_string,
                                         .yajl_start_map = on_object,
                                         .yajl_map_key = on_name,
                                         .yajl_end_map = on_end,
                                         .yajl_start_array = on_list,
                                         .yajl_end_array = on_end};

void json_begin(Json *json, Tree *tree, Place place) {
  if (json->handle)
    yajl_free(json->handle);
  json->handle = NULL;
  json->tree = tree;
  json->place = json->next = place;
  json->fed = place.offset;
  json->depth = tree->depth;
}

void json_release(Json *json) { arena_free(&json->memory.arena); }

/* YAJL's message reads "parse error: CAUSE.\n". */
static Parse describe_damage(Json *json, uint64_t end) {
  char *message = (char *)yajl_get_error(json->handle, 0, NULL, 0);
  const char *cause = strstr(message, ": ") ? strstr(message, ": ") + 2 : message;
  int length = (int)strcspn(cause, "\n");
  length -= length && cause[length - 1] == '.';
  /* One separator is due, so a second is itself the fault. */
  json->next = json->place;
  int signs = 0;
  for (const char *at = source_at(source_of(json), json->next.offset);
       json->next.offset < end && is_separator(*at) && (signs += *at > ' ') < 2; at++)
    source_advance(source_of(json), &json->next, json->next.offset + 1);
  error_describe(&json->fault, json->next.line, json->next.column, "damaged JSON: %.*s", length,
                 cause);
  yajl_free_error(json->handle, (unsigned char *)message);
  return PARSE_DAMAGED;
}

static Parse feed(Json *json, size_t length) {
  if (!json->handle) {
    yajl_alloc_funcs allocator = json_allocator(&json->memory);
    json->handle = yajl_alloc(&CALLBACKS, &allocator, json);
    yajl_config(json->handle, yajl_allow_trailing_garbage, 1);
    yajl_config(json->handle, yajl_dont_validate_strings, 1); /* they may be Latin-1 */
  }
  const uint32_t before = tree_open_node(json->tree, json->depth - 1)->count;
  const unsigned char *text = (const unsigned char *)source_at(source_of(json), json->fed);
  if ((length ? yajl_parse(json->handle, text, length) : yajl_complete_parse(json->handle)) !=
      yajl_status_ok)
    return describe_damage(json, json->fed + length);
  if (tree_open_node(json->tree, json->depth - 1)->count > before)
    return PARSE_DONE;
  json->fed += length;
  skip_separators(json, json->fed);
  return tree_check_length(json->tree, json->next, json->fed - (json->fed > json->next.offset))
             ? PARSE_MORE
             : PARSE_DAMAGED;
}

Parse json_step(Json *json) {
  Source *source = source_of(json);
  const uint64_t left = source->held.end - json->fed;
  if (!left && (!source->ended || source->status))
    return source->ended ? PARSE_DAMAGED : PARSE_STARVED;
  if (!setjmp(json->memory.escape))
    return feed(json, left < BYTES_CHUNK ? (size_t)left : BYTES_CHUNK);
  json->handle = NULL;
  source_fail_memory(source);
  return PARSE_DAMAGED;
}
