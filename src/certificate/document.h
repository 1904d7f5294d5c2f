/* A stream that holds one JSON object and nothing else, parsed whole. */
#ifndef MINCLUE_CERTIFICATE_DOCUMENT_H
#define MINCLUE_CERTIFICATE_DOCUMENT_H

#include "text/json.h"

/* Any failure, the caller's too, is kept in the source. */
typedef struct {
  Source source;
  Tree tree;
  Json json;
} JsonDocument;

/* NULL on failure. Close the document, whatever the result. */
const Node *json_document_read(JsonDocument *document, FILE *stream);
/* Returns the failure, if there was one. */
minclue_status json_document_close(JsonDocument *document, minclue_error *error);

#endif
