/* A source as plain characters, one at a time: look-alikes are folded, and every line end is LF. */
#ifndef MINCLUE_TEXT_CHARACTERS_H
#define MINCLUE_TEXT_CHARACTERS_H

#include "text/source.h"

enum { CHARACTERS_END = -1 };

/* A stream is read as need be, and its lines are limited. Any other source is filled by its owner.
 */
typedef struct {
  Source *source;
  Place place;           /* of the next character */
  bool starved;          /* CHARACTERS_END was only the end of the window */
  minclue_status status; /* other than MINCLUE_OK, it has ended the text early */
  minclue_error error;
} Characters;

/* Sets up `source` too. */
void characters_open(Characters *characters, Source *source, FILE *stream);
/* Releases the source. Returns what ended the text early, or else `status`. */
minclue_status characters_close(Characters *characters, minclue_status status,
                                minclue_error *error);
/* The next character, or with `distance` 1 the one after it. */
int characters_peek(Characters *characters, int distance);
int characters_take(Characters *characters);

/* The next bytes as they are: at least `length`, unless the text ends first. */
Text characters_ahead(Characters *characters, size_t length);

#endif
