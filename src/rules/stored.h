/* The one form in which checkpoints, CNF comments and certificates hold their rules. Each format
 * spells these three fields in its own syntax, and none looks inside a Rules. */
#ifndef MINCLUE_RULES_STORED_H
#define MINCLUE_RULES_STORED_H

#include "rules/rules.h"

enum { VARIANT_TEXT_BYTES = 128 };

typedef struct {
  int box_rows, box_columns;
  char variant[VARIANT_TEXT_BYTES]; /* the names, with commas between; "classic" or "" for none */
} StoredRules;

StoredRules rules_store(const Rules *rules);
/* Whether this release knows every rule that the text names. */
bool stored_variant_is_known(const char *variant);
/* MINCLUE_BAD_INPUT for an invalid box or an unknown variant; or MINCLUE_NO_MEMORY. */
minclue_status rules_restore(const StoredRules *stored, const Rules **rules);

#endif
