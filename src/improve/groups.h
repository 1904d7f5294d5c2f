/* A walk adds and removes hints in the problem's groups, which are single cells unless a symmetry
 * ties several together. */
#ifndef MINCLUE_IMPROVE_GROUPS_H
#define MINCLUE_IMPROVE_GROUPS_H

#include "improve/walker.h"

/* Copies the group's cells from a grid, or empties them for NULL. */
void group_set(const Problem *problem, uint8_t *clues, int group, const uint8_t *grid);
/* Lists in random order the groups that are not compulsory, and are filled or empty as asked. */
int groups_list(Walker *walker, const uint8_t *clues, bool filled, int *groups);
/* Keeps those in which the oracle's two solutions differ, and returns how many. */
int groups_keep_differing(const Walker *walker, int *groups, int count);

#endif
