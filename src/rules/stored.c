#include "rules/stored.h"

#include <stdlib.h>
#include <string.h>

#include "rules/notation.h"
#include "rules/variants.h"
#include "support/array.h"
#include "support/error.h"

/* More than the longest statement, as many times as a book has room for. */
enum { MOST_LISTED_BYTES = 32 << 20 };

static const char NAMES[][8] = {"classic", "x", "listed"};

StoredVariant stored_variant_of(const Rules *rules) {
  const RuleBook *book = &rules->book;
  const bool x = book->count == 2 && rule_is(&book->rules[0], "diagonal-") &&
                 rule_is(&book->rules[1], "diagonal+");
  return book->irregular || (book->count && !x) ? STORED_LISTED : x ? STORED_X : STORED_CLASSIC;
}

const char *stored_variant_name(StoredVariant variant) { return NAMES[variant]; }

StoredVariant stored_variant_named(const char *name, size_t length) {
  StoredVariant variant = STORED_CLASSIC;
  while (variant < STORED_UNKNOWN &&
         (strlen(NAMES[variant]) != length || memcmp(NAMES[variant], name, length) != 0))
    variant++;
  return variant;
}

void stored_add(StoredRules *stored, const char *text, size_t length, bool last) {
  if (stored->length + length > MOST_LISTED_BYTES)
    stored->status = MINCLUE_BAD_INPUT;
  else if (!ARRAY_RESERVE(stored->listed, stored->capacity, stored->length + length + 1))
    stored->status = MINCLUE_NO_MEMORY;
  if (stored->status)
    return;
  memcpy(stored->listed + stored->length, text, length);
  stored->length += length;
  if (last)
    stored->listed[stored->length++] = '\n';
}

void stored_release(StoredRules *stored) { free(stored->listed); }

minclue_status rules_restore(const StoredRules *stored, const Rules **rules, minclue_error *error) {
  *rules = NULL;
  if (stored->status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  if (stored->status)
    return FAIL(error, stored->status, "the rules are past the limit on their size");
  if ((stored->variant == STORED_LISTED) != (stored->length > 0))
    return FAIL(error, MINCLUE_BAD_INPUT, "the variant is \"%s\", but %s rules are listed",
                NAMES[stored->variant], stored->length ? "further" : "no");
  RuleBook book = {0};
  book_begin(&book, (Box){(uint8_t)stored->box_rows, (uint8_t)stored->box_columns});
  minclue_status status = stored->variant == STORED_X
                              ? variants_add(&book, VARIANT_X, error)
                              : notation_read(&book, stored->listed, stored->length, error);
  if (!status)
    status = rules_new(&book, rules, error);
  book_release(&book);
  return status;
}
