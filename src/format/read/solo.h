/* Game IDs of Solo, from Simon Tatham's puzzle collection: ROWSxCOLUMNS of a box, letters for other
 * rules, a colon, then decimal givens with a to z for runs of 1 to 26 blanks. Regions
 * and cages follow, as in solo_rules.h. */
#ifndef MINCLUE_FORMAT_READ_SOLO_H
#define MINCLUE_FORMAT_READ_SOLO_H

#include "format/read/draft.h"

bool solo_resembles(Glyphs text);
/* `text` is the whole line. */
bool solo_read(Source *source, const Dialect *dialect, Glyphs text, Draft *draft);

#endif
