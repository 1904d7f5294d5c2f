/* Boards on one line, perhaps among ids, ratings, a solution and a comment. */
#ifndef MINCLUE_FORMAT_READ_ONE_LINE_H
#define MINCLUE_FORMAT_READ_ONE_LINE_H

#include "format/read/lines.h"
#include "format/read/plain.h"

/* `padded` says that lines with a field for each cell end in a delimiter. `layout` says how further
 * lines like this one can be read quickly, if they can. */
void one_line_read(Lines *lines, const Line *line, bool padded, Draft *draft, PlainLayout *layout);

#endif
