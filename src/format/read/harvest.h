/* Finding the records in a tree, whole or still growing. Each value yields a run of finds, and the
 * list or object around it keeps some of them: see group.h. */
#ifndef MINCLUE_FORMAT_READ_HARVEST_H
#define MINCLUE_FORMAT_READ_HARVEST_H

#include "format/read/habit.h"
#include "format/read/value.h"

enum { MOST_COLUMNS = 64 };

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
  uint32_t family;                   /* of the members of the object that was last cut */
  const Node *cursors[MOST_COLUMNS]; /* in each column of a table, at the row last delivered */
  bool verbatim;                     /* no text is made for a record */
  bool separating;                   /* `verbatim` is to end if the first record is entangled */
  char *made;
  size_t made_length, made_capacity;
  Draft draft; /* last, as it needs no clearing */
} Harvest;

void harvest_release(Harvest *harvest);
/* Replaces the finds with those of a closed tree. They last until it changes. A value that is the
 * whole input is `alone`, and so no row of a table. */
void harvest_all(Harvest *harvest, bool alone);

/* Its steps: dropping the finds; gathering a node's closed children into a group, which lasts until
 * the next is made; and keeping them as a collection's. The setting gets the header for the
 * children. */
void harvest_begin(Harvest *harvest);
Group harvest_group(Harvest *harvest, const Node *node, Setting *setting);
void harvest_keep_members(Harvest *harvest, Group *group);
/* Less what XML may put around it. */
Text harvest_name(const Harvest *harvest, const Node *node);

/* ---- deliver.c ---- */

/* Whether its text alone cannot be cut out: its solution, its row or its index stands elsewhere. */
static inline bool find_is_entangled(const Find *find) {
  return find->answer || find->table || find->column || (find->row && find->header);
}
/* False when all the finds have been delivered. */
bool harvest_next(Harvest *harvest, Draft *draft);

#endif
