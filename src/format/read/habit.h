/* Records repeat their layout. So one that has lost its puzzle must not pass on the strength of
 * another grid, nor one whose solution is damaged for having none. */
#ifndef MINCLUE_FORMAT_READ_HABIT_H
#define MINCLUE_FORMAT_READ_HABIT_H

#include "format/read/group.h"

/* Where the last record had its fields, as hashes of their names or places; or 0. */
typedef struct {
  uint32_t puzzle, solution;
} Habit;

/* Before the rule is applied to the group, and after. */
void habit_apply(Habit habit, Group *group);
void habit_form(Habit *habit, const Group *group);

#endif
