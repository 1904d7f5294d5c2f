/* A list or an object, with what each of its members holds. It is either a collection, whose
 * members are records, or a record, whose members are fields. A table stored by columns is just a
 * record whose puzzle and solution are runs of equal length. */
#ifndef MINCLUE_FORMAT_READ_GROUP_H
#define MINCLUE_FORMAT_READ_GROUP_H

#include "format/read/fields.h"

typedef enum { NOTATION_LISTS, NOTATION_XML, NOTATION_ROW } Notation;

typedef enum {
  FLAW_NONE,
  FLAW_WHICH_PUZZLE,
  FLAW_WHICH_SOLUTION,
  FLAW_LOST_PUZZLE,
  FLAW_RULES,
  FLAW_LATE_RULES,
  FLAW_REGIONS,
  FLAW_UNPAIRED,
  FLAW_TOO_LONG
} Flaw;

/* A record in the making. Any value yields at least one, if only to say that it holds no board. */
typedef struct {
  const Node *puzzle, *solution;
  const Node *record;         /* the outermost value that holds it alone */
  const Node *answer;         /* the same for a solution that lies outside that */
  const Node *table;          /* whose columns those two come from */
  const Node *statements;     /* of its rules */
  const Node *column, *owner; /* that it is an entry of, and the object that has that */
  const Node *row, *header;   /* the list of its fields, if another one names them */
  Text key;                   /* of the record in its collection; or what a flaw blames */
  uint64_t line;
  uint8_t flaw, content;
  uint8_t side;                 /* if only its statements allow it */
  bool whole;                   /* its puzzle has a name or a solution */
  bool keyed, chosen, answered; /* it has named fields; --puzzle-field's; --solution-field's */
  bool counted;                 /* it is our own output */
} Find;

typedef struct {
  const Node *node;
  Text name;
  uint32_t family;
  bool may_state_rule, derived, dropped;
  size_t first, count; /* of its finds */
} Member;

/* What a value's surroundings say about it. */
typedef struct {
  Role role;              /* by its name, or by that of the list or column that it is in */
  bool row, in_row;       /* it is one of a list; it lies inside such a one */
  const Node *header;     /* names for the fields of rows, as pandas has beside its "data" */
  const Node *statements; /* its own, which are none of its members */
} Setting;

typedef struct {
  const Tree *tree;
  Notation notation;
  const Node *node;
  Setting setting;
  const Node *header; /* that gives its members their names, or NULL */
  bool keyed;         /* its members have names */
  bool lost;          /* it has only a solution where the last record had a puzzle too */
  Field *fields;
  Member *members;
  int count, grids, wholes;
  Find *finds; /* all, not only its own */
  size_t first;
  FieldChoice choice;
} Group;

/* ---- shape.c ---- */

bool group_is_collection(const Group *group);
/* Whether the member has no board under the name where its siblings have theirs. */
bool group_has_broken_record(const Group *group, int member);

/* ---- group.c ---- */

/* Marks the finds that a column of rules bears on. Returns the name of a rule that bears on all. */
Text group_find_rule(const Group *group, const Dialect *dialect, bool collection);
/* Moves the finds that are records to the front, each with its solution, and returns their end.
 * `family` is that of a collection's members. */
size_t group_keep_members(Group *group, uint32_t family);
size_t group_keep_record(Group *group);

void finds_mark(Find *finds, size_t count, Flaw flaw, Text culprit);
static inline Find *group_finds(const Group *group, int member) {
  return &group->finds[group->members[member].first];
}

#endif
