/* Bytes that hold one JSON object and nothing else, parsed whole. */
#ifndef MINCLUE_TEXT_JSON_DOCUMENT_H
#define MINCLUE_TEXT_JSON_DOCUMENT_H

#include "text/json.h"

/* Any failure, the caller's too, is kept in the source. */
typedef struct {
  Source source;
  Tree tree;
  Json json;
} JsonDocument;

/* The source keeps all of a text, but not of a stream. NULL on failure. Close the document,
 * whatever the result. */
const Node *json_document_read(JsonDocument *document, Bytes bytes);
/* Returns the failure, if there was one. */
minclue_status json_document_close(JsonDocument *document, minclue_error *error);

#endif
