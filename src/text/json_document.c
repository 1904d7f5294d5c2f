#include "text/json_document.h"

#include <string.h>

#include "support/error.h"

/* Over twice what a certificate's pairs can take, which make the largest document. */
enum { MOST_MEBIBYTES = 256 };

/* All after the last token is kept, so endless space meets the limit too. */
static bool read_more(JsonDocument *document) {
  if (tree_memory(&document->tree) > (size_t)MOST_MEBIBYTES << 20)
    return SOURCE_FAIL(&document->source, 0, 0, "it needs more memory than the limit of %d MiB",
                       MOST_MEBIBYTES);
  return source_fill(&document->source,
                     document->source.bytes.stream ? document->json.place.offset : 0, -1);
}

/* Moves the place past space. Returns the byte there, or EOF. */
static int next_sign(JsonDocument *document, Place *place) {
  Source *source = &document->source;
  for (;; read_more(document)) {
    for (; place->offset < source->held.end; source_advance(source, place, place->offset + 1)) {
      const char byte = *source_at(source, place->offset);
      if (!byte || !strchr(" \t\r\n", byte))
        return (uint8_t)byte;
    }
    if (source->ended)
      return EOF;
  }
}

/* A failure of the source is the deeper cause. */
static void fail(Source *source, uint64_t line, uint64_t column, const char *cause) {
  if (!source->status)
    SOURCE_FAIL(source, line, column, "%s", cause);
}

static void parse(JsonDocument *document) {
  Source *source = &document->source;
  Json *json = &document->json;
  Place place = json->place;
  if (next_sign(document, &place) != '{')
    fail(source, place.line, place.column, "expected '{'");
  for (Parse step; !source->status && (step = json_step(json)) != PARSE_DONE;)
    if (step == PARSE_STARVED)
      read_more(document);
    else if (step == PARSE_DAMAGED)
      fail(source, json->fault.line, json->fault.column,
           json->fed == source->held.end ? "the text is cut off" : json->fault.message);
  place = json->place;
  if (!source->status && next_sign(document, &place) != EOF)
    fail(source, place.line, place.column, "there is more text after the end");
}

const Node *json_document_read(JsonDocument *document, Bytes bytes) {
  const Place start = {.line = 1, .column = 1};
  *document = (JsonDocument){.source.bytes = bytes};
  if (tree_begin(&document->tree, &document->source, start)) {
    json_begin(&document->json, &document->tree, start);
    parse(document);
  }
  return document->source.status ? NULL : document->tree.nodes + 1;
}

minclue_status json_document_close(JsonDocument *document, minclue_error *error) {
  json_release(&document->json);
  tree_release(&document->tree);
  source_release(&document->source);
  if (document->source.status && error)
    *error = document->source.error;
  return document->source.status;
}
