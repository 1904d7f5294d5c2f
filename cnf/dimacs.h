/* The DIMACS format, and the quantifier lines that QDIMACS adds to it. */
#ifndef MINCLUE_CNF_DIMACS_H
#define MINCLUE_CNF_DIMACS_H

#include "cnf/formula.h"
#include "support/deadline.h"

enum { DIMACS_MOST_VARIABLES = 1 << 26 };

/* Comments are the caller's to write first, and so is a test of the stream afterwards. False if the
 * deadline cut the formula short. */
bool dimacs_write(FILE *stream, const Cnf *cnf, const Deadline *deadline);
/* Variables `first` to `last` are universal, and lie between two blocks of existential ones. */
bool qdimacs_write(FILE *stream, const Cnf *cnf, int first, int last, const Deadline *deadline);

/* Gets a whole comment line, its words one space apart. */
typedef void CommentVisitor(void *context, const char *comment);

/* Reads into an empty formula, which the caller frees whatever the result. The header's counts
 * must be right. `visit` may be NULL. */
minclue_status dimacs_read(FILE *stream, Cnf *cnf, CommentVisitor *visit, void *context,
                           const Deadline *deadline, minclue_error *error);

#endif
