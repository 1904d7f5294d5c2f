/* What follows the givens in the ID of a jigsaw or a killer, each part after a comma: the walls of
 * the regions; the walls of the cages; and a grid with each cage's sum in one of its cells. */
#ifndef MINCLUE_FORMAT_READ_SOLO_RULES_H
#define MINCLUE_FORMAT_READ_SOLO_RULES_H

#include "format/read/glyphs.h"

/* Reads a grid of numbers, in which a letter is a run of zeros. `*at` moves to its end, or to a
 * character that does not belong. Returns the number of cells, which may be too many. */
int solo_read_numbers(Glyphs text, int *at, int cell_count, int *numbers, int *places);
/* `at` is the end of the givens. The book must have been begun. */
minclue_status solo_read_rules(Glyphs text, int at, bool jigsaw, bool killer, RuleBook *book,
                               minclue_error *error);
int solo_read_number(Glyphs text, int *at);

#endif
