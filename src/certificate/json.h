/* Just enough of a JSON reader for evidence. The first fault is kept and makes all later calls do
 * nothing, so a caller walks the document as it ought to be and tests once, at the end. */
#ifndef MINCLUE_CERTIFICATE_JSON_H
#define MINCLUE_CERTIFICATE_JSON_H

#include "text/characters.h"

typedef struct {
  Source source;
  Characters characters;
  uint64_t line, column; /* of the latest value or sign */
  minclue_status status;
  minclue_error *error;
} Json;

void json_init(Json *json, FILE *stream, minclue_error *error);
void json_fail(Json *json, const char *cause);
/* Expects the end of the text, and returns the first fault. */
minclue_status json_finish(Json *json);

/* For `for (int i = 0; json_item(json, i); i++)`: whether the list has an item i, to be read next.
 */
bool json_item(Json *json, size_t index);
/* The same for an object. A key that does not fit is cut short. */
bool json_member(Json *json, size_t index, char *key, size_t size);
/* Returns the whole length, even if the text had to be cut short. */
size_t json_string(Json *json, char *text, size_t size);
/* A whole number, not negative. */
int json_number(Json *json);
void json_skip_value(Json *json);

#endif
