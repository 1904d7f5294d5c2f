#include "rules/stored.h"

#include <string.h>

#include "rules/named.h"

StoredRules rules_store(const Rules *rules) {
  StoredRules stored = {rules->box.rows, rules->box.columns, ""};
  for (int i = 0; i < rules->variant_count; i++) {
    const size_t used = strlen(stored.variant);
    snprintf(stored.variant + used, sizeof stored.variant - used, "%s%s", i ? "," : "",
             rules->variants[i]->name);
  }
  if (!rules->variant_count)
    snprintf(stored.variant, sizeof stored.variant, "%s", RULE_BASIC.name);
  return stored;
}

/* Returns how many variants the text names, or -1 if one is unknown or repeated. */
static int parse_variants(const char *text, const Rule *variants[MAX_VARIANTS]) {
  if (!*text || !strcmp(text, RULE_BASIC.name))
    return 0;
  for (int count = 0; count < MAX_VARIANTS; count++) {
    const size_t length = strcspn(text, ",");
    if (!(variants[count] = rule_named(text, length)))
      return -1;
    for (int earlier = 0; earlier < count; earlier++)
      if (variants[earlier] == variants[count])
        return -1;
    if (!text[length])
      return count + 1;
    text += length + 1;
  }
  return -1;
}

bool stored_variant_is_known(const char *variant) {
  const Rule *variants[MAX_VARIANTS];
  return parse_variants(variant, variants) >= 0;
}

minclue_status rules_restore(const StoredRules *stored, const Rules **rules) {
  *rules = NULL;
  const Rule *variants[MAX_VARIANTS];
  const int count = parse_variants(stored->variant, variants);
  if (count < 0 || !box_is_valid(stored->box_rows, stored->box_columns))
    return MINCLUE_BAD_INPUT;
  *rules =
      rules_new((Box){(uint8_t)stored->box_rows, (uint8_t)stored->box_columns}, variants, count);
  return *rules ? MINCLUE_OK : MINCLUE_NO_MEMORY;
}
