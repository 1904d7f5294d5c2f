/* Text that is being put together. */
#ifndef MINCLUE_FORMAT_REWRITE_BUFFER_H
#define MINCLUE_FORMAT_REWRITE_BUFFER_H

#include "format/rewrite/scan.h"

/* Starts as zeroes. Its owner frees the bytes. */
typedef struct {
  char *bytes;
  size_t length, capacity;
  bool failed; /* memory has run out, so some text is missing */
} Buffer;

/* The kinds of string that text may stand in. */
typedef enum { QUOTING_NONE, QUOTING_LISTS, QUOTING_XML, QUOTING_CSV } Quoting;

void buffer_add(Buffer *buffer, Text text);
void buffer_repeat(Buffer *buffer, char character, size_t count);
/* As the inside of a string that ends at this quote. */
void buffer_add_escaped(Buffer *buffer, Text text, Quoting quoting, char quote);

static inline void buffer_put(Buffer *buffer, const char *word) {
  buffer_add(buffer, text_of(word));
}
static inline Text buffer_text(const Buffer *buffer) {
  return (Text){buffer->bytes ? buffer->bytes : "", buffer->length};
}

#endif
