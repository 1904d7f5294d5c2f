#include "text/xml.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"
#include "text/unicode.h"

enum { LONG_LINE = 64 };

static Source *source_of(const Xml *xml) { return xml->tree->source; }

/* Moves the place to the current event, and returns the event's end. */
static uint64_t locate(Xml *xml) {
  const XML_Index index = XML_GetCurrentByteIndex(xml->parser);
  const uint64_t offset = index < 0 ? xml->place.offset : xml->start + (uint64_t)index;
  source_advance(source_of(xml), &xml->place, offset);
  return offset + (uint64_t)XML_GetCurrentByteCount(xml->parser);
}

static void stop(Xml *xml) { XML_StopParser(xml->parser, XML_FALSE); }

static bool is_stopped(const Xml *xml) {
  XML_ParsingStatus status;
  XML_GetParsingStatus(xml->parser, &status);
  return status.parsing == XML_FINISHED;
}

static void finish(Xml *xml, uint64_t end) {
  source_advance(source_of(xml), &xml->place, end);
  xml->done = true;
  stop(xml);
}

static void refuse(Xml *xml, const char *name, const char *cause) {
  locate(xml);
  error_describe(&xml->fault, xml->place.line, xml->place.column, "the entity '%.40s' %s", name,
                 cause);
  stop(xml);
}

static bool is_space(char character) {
  return character == ' ' || character == '\n' || character == '\t';
}

static bool add_text(Xml *xml) {
  size_t length = xml->length;
  while (length && is_space(xml->text[length - 1]))
    length--;
  xml->length = 0;
  return !length || tree_add(xml->tree, NODE_STRING, xml->text_place, xml->text_end,
                             (Text){xml->text, length});
}

/* Expat passes on a line end by itself. */
static bool keep_text(Xml *xml, const char *bytes, size_t length) {
  const uint64_t end = locate(xml);
  const bool verbatim = end - xml->place.offset == length;
  size_t first = 0, last = length;
  while (last && is_space(bytes[last - 1]))
    last--;
  if (*bytes == '\n' && xml->length && strcspn(xml->text, " \n") >= LONG_LINE)
    return add_text(xml);
  if (!xml->length) {
    while (first < length && is_space(bytes[first]))
      first++;
    xml->text_place = xml->place;
    source_advance(source_of(xml), &xml->text_place, xml->place.offset + (verbatim ? first : 0));
  }
  if (last)
    xml->text_end = verbatim ? end - (length - last) : end;
  if (!ARRAY_RESERVE(xml->text, xml->capacity, xml->length + length + 1))
    return source_fail_memory(source_of(xml));
  memcpy(xml->text + xml->length, bytes + first, length - first);
  xml->text[xml->length += length - first] = '\0';
  return tree_check_length(xml->tree, xml->text_place, xml->text_place.offset + xml->length);
}

static void on_text(void *xml, const char *bytes, int length) {
  if (length && !is_stopped(xml) && !keep_text(xml, bytes, (size_t)length))
    stop(xml);
}

/* Expat does not tell where an attribute is, but the tag is well-formed: it is the next in quotes.
 */
static bool add_attribute(Xml *xml, Place *place, uint64_t end, const char *const *attribute) {
  const Source *source = source_of(xml);
  Span value = {place->offset, 0};
  while (value.start < end && *source_at(source, value.start) != '"' &&
         *source_at(source, value.start) != '\'')
    value.start++;
  for (value.end = value.start + 1;
       value.end < end && *source_at(source, value.end) != *source_at(source, value.start);)
    value.end++;
  Place start = *place;
  if (value.end < end) {
    source_advance(source, &start, value.start + 1);
    source_advance(source, place, value.end + 1);
  }
  return tree_name(xml->tree, (Text){attribute[0], strlen(attribute[0])}, start.offset) &&
         tree_add(xml->tree, NODE_WORD, start, value.end < end ? value.end : start.offset,
                  (Text){attribute[1], strlen(attribute[1])});
}

static void on_start(void *context, const char *name, const char **attributes) {
  Xml *xml = context;
  const uint64_t end = locate(xml);
  Place place = xml->place;
  bool sound = !is_stopped(xml) && add_text(xml) &&
               tree_name(xml->tree, (Text){name, strlen(name)}, place.offset) &&
               tree_open(xml->tree, NODE_OBJECT, place);
  for (; sound && *attributes; attributes += 2)
    sound = add_attribute(xml, &place, end, attributes);
  if (!sound)
    stop(xml);
}

static void on_end(void *context, const char *name) {
  Xml *xml = context;
  (void)name;
  if (is_stopped(xml) || !add_text(xml)) {
    stop(xml);
    return;
  }
  const uint64_t end = locate(xml);
  tree_close(xml->tree, end);
  if (xml->tree->depth == 1)
    finish(xml, end);
}

static void on_comment(void *context, const char *comment) {
  Xml *xml = context;
  const uint64_t end = locate(xml);
  (void)comment;
  if (xml->place.offset == xml->start)
    finish(xml, end);
}

/* Entities of plain text cannot nest, so the limit of a value bounds them. */
static void on_entity(void *xml, const char *name, int parameter, const char *value, int length,
                      const char *base, const char *file, const char *public_id,
                      const char *notation) {
  (void)base, (void)public_id, (void)notation;
  if (file)
    refuse(xml, name, "names a file, which is never opened");
  else if (parameter || memchr(value, '&', (size_t)length) || memchr(value, '<', (size_t)length))
    refuse(xml, name, "holds markup or other entities, which are not expanded");
}

static void on_unknown_entity(void *xml, const char *name, int parameter) {
  (void)parameter;
  refuse(xml, name, "is not defined here");
}

bool xml_begin(Xml *xml, Tree *tree, Place place) {
  /* Named here, these functions are the ones that the tests of failed allocations replace. */
  static const XML_Memory_Handling_Suite MEMORY = {malloc, realloc, free};
  XML_ParserFree(xml->parser);
  *xml = (Xml){.tree = tree,
               .start = place.offset,
               .fed = place.offset,
               .place = place,
               .text = xml->text,
               .capacity = xml->capacity};
  /* The source has converted the text, whatever it declares. */
  if (!(xml->parser = XML_ParserCreate_MM("UTF-8", &MEMORY, NULL)))
    return source_fail_memory(tree->source);
  XML_SetUserData(xml->parser, xml);
  XML_SetElementHandler(xml->parser, on_start, on_end);
  XML_SetCharacterDataHandler(xml->parser, on_text);
  XML_SetCommentHandler(xml->parser, on_comment);
  XML_SetEntityDeclHandler(xml->parser, on_entity);
  XML_SetSkippedEntityHandler(xml->parser, on_unknown_entity);
  return true;
}

void xml_release(Xml *xml) {
  XML_ParserFree(xml->parser);
  free(xml->text);
}

/* Expat takes neither Latin-1 among UTF-8 nor odd spaces in a tag. The stand-ins keep the offsets,
 * and 'z' may be part of a name but of no board. */
static void make_palatable(char *text, size_t length) {
  for (size_t at = 0, step; at < length; at += step) {
    uint32_t character = (uint8_t)text[at];
    step = character < 0x80 ? 1 : utf8_get(text + at, length - at, &character);
    if (character >= 0x80 && (step == 1 || unicode_fold(character) == ' '))
      memset(text + at, unicode_fold(character) == ' ' ? ' ' : 'z', step);
  }
}

/* Up to the end of a tag, as Expat may put off a token that it has once seen incomplete. */
static size_t feedable(const Source *source, uint64_t from) {
  const char *text = source_at(source, from);
  const uint64_t left = source->held.end - from;
  size_t length = left < BYTES_CHUNK ? (size_t)left : BYTES_CHUNK;
  while (length && text[length - 1] != '>')
    length--;
  if (length || left <= BYTES_CHUNK)
    return length || !source->ended ? length : (size_t)left;
  for (length = BYTES_CHUNK; length > BYTES_CHUNK - UTF8_LONGEST && (text[length] & 0xC0) == 0x80;)
    length--;
  return length;
}

Parse xml_step(Xml *xml) {
  Source *source = source_of(xml);
  const size_t length = feedable(source, xml->fed);
  if (!length && (!source->ended || source->status))
    return source->ended ? PARSE_DAMAGED : PARSE_STARVED;
  char *buffer = XML_GetBuffer(xml->parser, (int)length + 1);
  if (buffer)
    make_palatable(memcpy(buffer, source_at(source, xml->fed), length), length);
  xml->fed += length;
  if (buffer && XML_ParseBuffer(xml->parser, (int)length, !length) == XML_STATUS_OK) {
    locate(xml);
    return tree_check_length(xml->tree, xml->place, xml->fed) ? PARSE_MORE : PARSE_DAMAGED;
  }
  const enum XML_Error code = XML_GetErrorCode(xml->parser);
  if (xml->done)
    return PARSE_DONE;
  if (code == XML_ERROR_NO_MEMORY) {
    source_fail_memory(source);
  } else if (!xml->fault.line) {
    locate(xml);
    error_describe(&xml->fault, xml->place.line, xml->place.column, "damaged XML: %s",
                   length ? XML_ErrorString(code) : "the input ends inside an element");
  }
  return PARSE_DAMAGED;
}
