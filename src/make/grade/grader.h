/* Grades puzzles by the inference that solves them. A grader belongs to one thread at a time. */
#ifndef MINCLUE_MAKE_GRADE_GRADER_H
#define MINCLUE_MAKE_GRADE_GRADER_H

#include "rules/rules.h"
#include "support/deadline.h"

typedef struct Grader Grader;

/* Keeps a reference to the rules. NULL when memory runs out. */
Grader *grader_new(const Rules *rules);
void grader_free(Grader *grader);
const Rules *grader_rules(const Grader *grader);
/* `solution` must solve the puzzle. No grade solves one that has others. Any grade above `hardest`
 * is given as hardest + 1, which spares the work of telling them apart. MINCLUE_STOPPED at the
 * deadline, or MINCLUE_NO_MEMORY. */
minclue_status grader_rate(Grader *grader, const uint8_t *puzzle, const uint8_t *solution,
                           int hardest, const Deadline *deadline, int *grade);

#endif
