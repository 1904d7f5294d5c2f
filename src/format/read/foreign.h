/* What looks like boards and is none: other programs' formats, maps of regions, and ids. */
#ifndef MINCLUE_FORMAT_READ_FOREIGN_H
#define MINCLUE_FORMAT_READ_FOREIGN_H

#include "format/read/lines.h"

/* The message that names the format of this line, or NULL. One format always has the same pointer.
 * Large grids are told only from what has `failed` to be read. */
const char *foreign_format(Lines *lines, const Line *line, bool failed);
/* The number of lines ahead, from `from`, that end a map of irregular regions; or 0. */
size_t foreign_map_end(Lines *lines, size_t from, int side);
/* Whether a title could be a damaged row of a sheet with so many fields. `stray` gets its fault. */
bool foreign_could_be_row(Lines *lines, const Line *line, int *fields, Cell *stray);

#endif
