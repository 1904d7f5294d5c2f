/* Finding the records in a tree, whole or still growing. Each value yields a run of finds, and the
 * list or object around it keeps some of them: see group.h. */
#ifndef MINCLUE_FORMAT_READ_HARVEST_H
#define MINCLUE_FORMAT_READ_HARVEST_H

#include "format/read/group.h"
#include "format/read/value.h"

enum { MOST_COLUMNS = 64 };

/* Where the last record had its fields, as hashes of their names or places; or 0. */
typedef struct {
  uint32_t puzzle, solution;
} Habit;

typedef struct {
  Tree tree;
  Values values;
  Meanings meanings;
  Notation notation;
  Find *finds;
  size_t find_count, find_capacity, delivered;
  Field *fields; /* a stack, in step with `members` */
  Member *members;
  size_t member_count, field_capacity, member_capacity;
  Habit habit;
  bool interleaved;                /* solutions have stood among the records of XML */
  uint32_t family;                 /* of the members of the object that was last cut */
  uint32_t taken[MAX_NESTING + 1]; /* by level: the children that harvest_open has dealt with */
  int taken_levels;
  size_t retry_at;                   /* a count of nodes */
  const Node *cursors[MOST_COLUMNS]; /* in each column of a table, at the row last delivered */
  char *made;
  size_t made_length, made_capacity;
  Draft draft; /* last, as it needs no clearing */
} Harvest;

void harvest_release(Harvest *harvest);
/* These two replace the finds, which last until the tree changes. The first is for a closed tree.
 * A value that is the whole input is `alone`, and so no row of a table. */
void harvest_all(Harvest *harvest, bool alone);
/* Takes the records that need not wait for the rest; after damage, all that are whole. */
void harvest_open(Harvest *harvest, bool damaged);
/* Drops what that took from the tree. */
void harvest_forget(Harvest *harvest);
size_t harvest_memory(const Harvest *harvest);

/* ---- deliver.c ---- */

/* False when all the finds have been delivered. */
bool harvest_next(Harvest *harvest, Draft *draft);

#endif
