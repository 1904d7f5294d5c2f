/* A record with a new puzzle. Nothing is given out that has not been read back as that puzzle. */
#ifndef MINCLUE_FORMAT_REWRITE_PUZZLE_H
#define MINCLUE_FORMAT_REWRITE_PUZZLE_H

#include "format/rewrite/change.h"

/* Adds the record's body, with the puzzle, to an empty output. False if it cannot hold that. */
bool puzzle_replace(const Context *context, const minclue_record *record, const uint8_t *puzzle,
                    LastBlanks *last, Buffer *output);
/* Notes the blank of a record that is not changed, if that takes no search. */
void puzzle_note_blank(const minclue_record *record, LastBlanks *last);

#endif
