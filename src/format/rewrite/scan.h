/* Ways to cut up a text, and to look through it. */
#ifndef MINCLUE_FORMAT_REWRITE_SCAN_H
#define MINCLUE_FORMAT_REWRITE_SCAN_H

#include "text/source.h"

#define SPACE " \t\r\n"

static inline Text text_of(const char *word) { return (Text){word, strlen(word)}; }
static inline Text text_slice(Text text, size_t start, size_t end) {
  return (Text){text.bytes + start, end - start};
}
static inline Text text_from(Text text, size_t start) {
  return text_slice(text, start, text.length);
}
/* Whether there is a byte at that place, and it is one of the set. */
static inline bool text_has_at(Text text, size_t at, const char *set) {
  for (; at < text.length && *set; set++)
    if (text.bytes[at] == *set)
      return true;
  return false;
}
/* The first place from `at` on with one of the set, or with none of it; or else the length. */
size_t text_find(Text text, size_t at, const char *set);
size_t text_skip(Text text, size_t at, const char *set);
/* Where the run of these bytes starts that ends at `end`. */
size_t text_skip_back(Text text, size_t end, const char *set);
/* Where the line starts that `at` is in. */
size_t text_line_start(Text text, size_t at);
static inline bool text_has_any(Text text, const char *set) {
  return text_find(text, 0, set) < text.length;
}
/* A source that has all the text already, and needs no release. */
Source text_as_source(Text text);

#endif
