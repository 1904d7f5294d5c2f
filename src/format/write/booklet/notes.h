/* The words that go with a board: its author's, its symbols, what its drawings mean, and the rules
 * that are not drawn. */
#ifndef MINCLUE_FORMAT_WRITE_BOOKLET_NOTES_H
#define MINCLUE_FORMAT_WRITE_BOOKLET_NOTES_H

#include "rules/board.h"
#include "text/source.h"

/* As paragraphs of HTML. `rule_text` may be empty. */
void notes_write(FILE *stream, const minclue_board *board, Text rule_text);
/* A generous guess at the lines that they take, where a line holds so many average letters. */
size_t notes_count_lines(const minclue_board *board, Text rule_text, int width);

#endif
