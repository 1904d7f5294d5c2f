/* The list of all kinds, which rule.h declares. */
#include "rules/kinds/kinds.h"

#include <string.h>

const RuleKind *rule_kind_at(size_t index) {
  static const RuleKind *const FAMILIES[] = {GRID_KINDS, CELL_KINDS, EDGE_KINDS,   AREA_KINDS,
                                             LINE_KINDS, SUM_KINDS,  OUTSIDE_KINDS};
  for (size_t family = 0; family < sizeof FAMILIES / sizeof(const RuleKind *); family++)
    for (const RuleKind *kind = FAMILIES[family]; kind->name; kind++)
      if (!index--)
        return kind;
  return NULL;
}

const RuleKind *rule_kind_named(const char *name, size_t length) {
  const RuleKind *kind;
  for (size_t index = 0; (kind = rule_kind_at(index)); index++)
    if (strlen(kind->name) == length && !memcmp(kind->name, name, length))
      break;
  return kind;
}
