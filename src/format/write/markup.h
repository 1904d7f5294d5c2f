/* Users' text inside HTML and SVG. */
#ifndef MINCLUE_FORMAT_WRITE_MARKUP_H
#define MINCLUE_FORMAT_WRITE_MARKUP_H

#include "text/source.h"

/* Writes UTF-8 that stays text in an element or an attribute. Any line end becomes LF, and a tab a
 * space. What could control a terminal, reorder its neighbours or not be XML becomes U+FFFD. */
void markup_write(FILE *stream, Text text);

static inline void markup_write_string(FILE *stream, const char *text) {
  markup_write(stream, (Text){text, strlen(text)});
}

#endif
