/* Rows of CSV as the writer meets them again. */
#ifndef MINCLUE_FORMAT_REWRITE_ROW_H
#define MINCLUE_FORMAT_REWRITE_ROW_H

#include "format/rewrite/buffer.h"

/* The row that the text starts with, through its line end. `failed` is set when memory runs out. */
Text row_header(Text text, char delimiter, bool *failed);

#endif
