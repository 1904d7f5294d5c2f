/* What looks like boards and is none: other programs' formats, and maps of regions. A format is
 * named once, and its further lines are passed over. */
#ifndef MINCLUE_FORMAT_READ_FOREIGN_H
#define MINCLUE_FORMAT_READ_FOREIGN_H

#include "format/read/lines.h"

typedef struct {
  const char *name; /* the message for the last format, if no board has come since */
  bool inside;      /* nor has an empty line */
} Foreign;

/* Whether the line belongs to such a format. `news` gets the message, if that is due, or NULL. It
 * may starve the lines. */
bool foreign_takes(Foreign *foreign, Lines *lines, const Line *line, const char **news);
/* An unreadable record may be the start of one, which is then its fault. */
void foreign_explain(Foreign *foreign, Lines *lines, Draft *draft);
/* The number of lines ahead, counted past `from`, that end a map of irregular regions; or 0. */
size_t foreign_map_end(Lines *lines, size_t from, int side);

#endif
