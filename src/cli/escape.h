/* Writing users' text so that it stays text, whatever bytes it holds. */
#ifndef MINCLUE_CLI_ESCAPE_H
#define MINCLUE_CLI_ESCAPE_H

#include <stdio.h>

/* Control characters, and bytes that are not UTF-8, become `\xNN`. */
void escape_visible(FILE *stream, const char *text);

#endif
