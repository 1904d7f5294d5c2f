/* The grids that a writer adds to a record, a canonical form or a second solution, must leave it
 * reading as it did. */
#ifndef MINCLUE_FORMAT_READ_DERIVED_H
#define MINCLUE_FORMAT_READ_DERIVED_H

#include "format/read/group.h"

/* Whether it has such a name. Among fields without names, it is an object's only key. */
bool derived_is_named(const Group *group, const Member *member);
/* Makes such members mere data, where they stand beside the grid that they come from. */
void derived_mute(Group *group);

#endif
