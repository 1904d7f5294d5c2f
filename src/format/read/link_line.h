/* A line of free text that has a link, and the lines that the link is wrapped over. */
#ifndef MINCLUE_FORMAT_READ_LINK_LINE_H
#define MINCLUE_FORMAT_READ_LINK_LINE_H

#include "format/read/lines.h"

/* Reads the first line ahead into a draft that has been begun. Returns how many lines the record
 * takes, or 0 if the line is a plain board whose comment only cites a link. It may starve. */
size_t link_line_read(Lines *lines, Draft *draft);

#endif
