/* Editing text that lies within other text, as a grid may in a string of JSON in a field of CSV.
 * Each layer shows its text without escapes. An edit passes outward, gaining each layer's escapes,
 * and all that it does not touch is copied as it stood. */
#ifndef MINCLUE_FORMAT_REWRITE_LAYER_H
#define MINCLUE_FORMAT_REWRITE_LAYER_H

#include "format/rewrite/buffer.h"

typedef struct Layer {
  Text text;
  Buffer *output;
  struct Layer *outer; /* or NULL */
  size_t start;        /* in the outer text; in the outermost, of what is not yet in the output */
  Quoting quoting;
  char quote;
  char *plain;      /* the text, if it had escapes */
  uint32_t *places; /* by its byte, and one more: the distance from `start` */
} Layer;

static inline Layer layer_outermost(Text text, Buffer *output) {
  return (Layer){.text = text, .output = output};
}
/* Copies the rest of an outermost layer. */
void layer_finish(Layer *layer);

/* Needs no release. */
Layer layer_part(Layer *outer, size_t start, size_t end);
/* The inside of the string that is all of `outer`. A lack of memory goes to the output. */
Layer layer_unquote(Layer *outer, Quoting quoting);
void layer_release(Layer *layer);

/* Edits must come in the order of the text. */
void layer_replace(Layer *layer, size_t start, size_t end, Text text);

#endif
