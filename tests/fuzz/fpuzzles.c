/* Any text as f-puzzles' JSON: it is refused with a cause, or it is written and read again with the
 * same rules. That holds with other givens too, and without the document to copy from. */
#include <stdlib.h>
#include <string.h>

#include "format/link/fpuzzles.h"
#include "tests/fuzz/target.h"

size_t deep_checks;

static void require(bool holds) {
  if (!holds)
    abort();
}

/* The order of rules may change, and a given takes the place of its cell's pencil marks. */
static void require_same_rules(const RuleBook *book, const RuleBook *again, const uint8_t *givens) {
  size_t kept = 0;
  for (size_t i = 0; i < book->count; i++) {
    const Rule *rule = &book->rules[i];
    if (rule->kind->form == FORM_MARKS && givens[rule->cells[0]])
      continue;
    require(book_has(again, rule));
    kept++;
  }
  require(kept == again->count && book->side == again->side);
  require(!memcmp(book->regions, again->regions, (size_t)book->side * (size_t)book->side));
}

static void require_round_trip(const RuleBook *book, const uint8_t *givens) {
  size_t length;
  char *json = fpuzzles_write(book, givens, &length);
  RuleBook again = {0};
  Sheet sheet = {.book = &again};
  require(json && !fpuzzles_read((Text){json, length}, &sheet, NULL));
  require(!memcmp(sheet.givens, givens, (size_t)book->side * (size_t)book->side));
  require_same_rules(book, &again, givens);
  book_release(&again);
  free(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  RuleBook book = {0};
  Sheet sheet = {.book = &book};
  minclue_error error = {0};
  const minclue_status status = fpuzzles_read((Text){(const char *)data, size}, &sheet, &error);
  require(!status || (status == MINCLUE_BAD_INPUT && error.message[0]));
  if (!status) {
    require_round_trip(&book, sheet.givens);
    for (size_t cell = size % 3; cell < (size_t)book.side * (size_t)book.side; cell += 3)
      sheet.givens[cell] = sheet.givens[cell] ? 0 : (uint8_t)(1 + cell % (size_t)book.side);
    require_round_trip(&book, sheet.givens);
    free(book.origin.text);
    book.origin = (Origin){0};
    require_round_trip(&book, sheet.givens);
    deep_checks++;
  }
  book_release(&book);
  return 0;
}
