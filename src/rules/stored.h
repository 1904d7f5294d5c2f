/* The one form in which checkpoints, CNF comments and certificates hold their rules. Each format
 * spells these fields in its own syntax, and none looks inside a Rules. */
#ifndef MINCLUE_RULES_STORED_H
#define MINCLUE_RULES_STORED_H

#include "rules/rules.h"

/* The first two are all that release 1.0 knew, and are stored just as it did. Any other rules are
 * listed by their statements, in a later version of the format. */
typedef enum { STORED_CLASSIC, STORED_X, STORED_LISTED, STORED_UNKNOWN } StoredVariant;

/* Starts as zeroes. */
typedef struct {
  int box_rows, box_columns;
  StoredVariant variant;
  char *listed; /* the statements, each ending its line */
  size_t length, capacity;
  minclue_status status; /* of adding them */
} StoredRules;

StoredVariant stored_variant_of(const Rules *rules);
const char *stored_variant_name(StoredVariant variant);
StoredVariant stored_variant_named(const char *name, size_t length);

/* Adds part of a statement, and ends it if it is the `last`. */
void stored_add(StoredRules *stored, const char *text, size_t length, bool last);
void stored_release(StoredRules *stored);
/* The box must be valid, and the variant known. */
minclue_status rules_restore(const StoredRules *stored, const Rules **rules, minclue_error *error);

#endif
