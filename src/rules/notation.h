/* Rules as text. This is their one form in JSON, checkpoints, formulas, certificates and the
 * library's calls. A statement is a name, then any cells, then any numbers:
 *
 *   killercage (1,1) (2,1) 10      box 3 2      region (1,1) (2,1) (3,1) (1,2)      windoku
 */
#ifndef MINCLUE_RULES_NOTATION_H
#define MINCLUE_RULES_NOTATION_H

#include "rules/book.h"

/* The statements that make this book from a board of its side: any box or regions, and then one for
 * each rule. They are one block, to be freed. NULL when memory runs out. */
char **notation_write(const RuleBook *book, size_t *count);

/* Adds statements, which stand between semicolons or line ends. */
minclue_status notation_read(RuleBook *book, const char *text, size_t length, minclue_error *error);
/* Whether any part of the text is meant as a statement, though it may have faults. */
bool notation_resembles(const char *text, size_t length);

#endif
