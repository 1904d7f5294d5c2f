#include "rules/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules/builder.h"
#include "rules/implied.h"
#include "rules/notation.h"
#include "rules/variants.h"
#include "support/error.h"

static void add_lines(RulesBuilder *builder, int side, int between_lines, int between_cells) {
  uint16_t cells[MAX_SIDE];
  for (int line = 0; line < side; line++) {
    for (int i = 0; i < side; i++)
      cells[i] = (uint16_t)(line * between_lines + i * between_cells);
    rules_add_all_different(builder, cells, side);
  }
}

static void compile_basic(RulesBuilder *builder, const RuleBook *book) {
  const int side = book->side;
  uint16_t cells[MAX_SIDE];
  add_lines(builder, side, side, 1);
  add_lines(builder, side, 1, side);
  if (!book_region(book, side - 1, cells))
    add_lines(builder, side, side, 1);
  for (int region = 0; book_region(book, region, cells); region++)
    rules_add_all_different(builder, cells, side);
}

static Tally tally_of(const Rules *rules) {
  return (Tally){rules->restriction_count, (size_t)rules->unit_count, rules->set_count,
                 rules->pair_count, rules->automaton_count};
}

static Traits find_traits(const Rules *rules) {
  const bool basic = !rules->book.count && !rules->book.irregular;
  const bool only_differ = !rules->restriction_count && !rules_have_relations(rules);
  return (Traits){.classic = basic && rules->side == 9 && rules->box.rows == 3,
                  .digits_interchangeable = only_differ,
                  .lines_permutable = basic,
                  .units_only = only_differ && !rules->set_count};
}

static size_t count_bytes(const Rules *rules) {
  size_t bytes = sizeof *rules + rules->book.origin.length + rules->pair_count * sizeof(Pair) +
                 rules->table_count * sizeof(PairTable) +
                 ((size_t)rules->unit_count + rules->set_count) * sizeof(AllDifferent);
  for (size_t i = 0; i < rules->book.count; i++)
    bytes += 2 * sizeof(Rule) + 10 * (size_t)rules->book.rules[i].count;
  for (size_t i = 0; i < rules->automaton_count; i++)
    bytes += automaton_bytes(&rules->automata[i]);
  for (size_t i = 0; i < rules->strong_count; i++)
    bytes += automaton_bytes(&rules->strong[i]);
  return bytes;
}

static minclue_status compile(Rules *rules, const bool *active, minclue_error *error) {
  const RuleBook *book = &rules->book;
  RulesBuilder builder = builder_start(rules);
  compile_basic(&builder, book);
  const Rule *rule = NULL;
  for (size_t i = 0; i <= book->count && !builder.status; i++) {
    rules->starts[i] = tally_of(rules);
    if (i < book->count && (rules->active[i] = !active || active[i])) {
      rule = &book->rules[i];
      rule->kind->compile(&builder, book, rule);
    }
  }
  const bool finished = !builder.status && implied_add(rules, builder.sums, builder.sum_count);
  builder_release(&builder);
  if (builder.status == MINCLUE_BAD_INPUT && rule)
    return FAIL(error, MINCLUE_BAD_INPUT, "with '%s', the rules are past the limit on their size",
                rule->kind->name);
  rules->traits = find_traits(rules);
  rules->bytes = count_bytes(rules);
  return finished ? MINCLUE_OK : FAIL_MEMORY(error);
}

/* The tables by rule and by cell follow the structure. */
static Rules *allocate(const RuleBook *book) {
  const int side = book->side, cell_count = side * side;
  Rules *rules = calloc(1, sizeof *rules + (book->count + 1) * (sizeof(Tally) + sizeof(bool)) +
                               (size_t)cell_count * (sizeof(uint32_t) + MAX_UNITS_OF_CELL + 1));
  if (!rules)
    return NULL;
  *rules = (Rules){.box = book->box, .side = side, .cell_count = cell_count, .references = 1};
  rules->starts = (void *)(rules + 1);
  rules->allowed = (void *)(rules->starts + book->count + 1);
  rules->units_of_cell = (void *)(rules->allowed + cell_count);
  rules->unit_count_of_cell = (void *)(rules->units_of_cell + cell_count);
  rules->active = (void *)(rules->unit_count_of_cell + cell_count);
  for (int cell = 0; cell < cell_count; cell++)
    rules->allowed[cell] = rules_all_digits(rules);
  return rules;
}

minclue_status rules_new_partly(const RuleBook *book, const bool *active, const Rules **result,
                                minclue_error *error) {
  assert(box_is_valid(book->box.rows, book->box.columns));
  Rules *rules = allocate(book);
  const bool stated = rules && book_copy(&rules->book, book) &&
                      (rules->statements = notation_write(book, &rules->statement_count));
  const minclue_status status = stated ? compile(rules, active, error) : FAIL_MEMORY(error);
  if (status)
    rules_release(rules);
  else
    rules->first_rule = rules->statement_count - book->count;
  *result = status ? NULL : rules;
  return status;
}

minclue_status rules_new(const RuleBook *book, const Rules **rules, minclue_error *error) {
  return rules_new_partly(book, NULL, rules, error);
}

const Rules *rules_new_usual(Box box, bool diagonals) {
  RuleBook book = {0};
  const Rules *rules = NULL;
  book_begin(&book, box);
  if (!variants_add(&book, diagonals ? VARIANT_X : 0, NULL))
    rules_new(&book, &rules, NULL);
  book_release(&book);
  return rules;
}

const Rules *rules_retain(const Rules *rules) {
  if (rules)
    atomic_fetch_add(&((Rules *)rules)->references, 1);
  return rules;
}

void rules_release(const Rules *rules) {
  Rules *owned = (Rules *)rules;
  if (!owned || atomic_fetch_sub(&owned->references, 1) > 1)
    return;
  for (size_t i = 0; i < owned->automaton_count; i++)
    automaton_release(&owned->automata[i]);
  for (size_t i = 0; i < owned->strong_count; i++)
    automaton_release(&owned->strong[i]);
  void *const arrays[] = {owned->units,  owned->restrictions, owned->sets,   owned->pairs,
                          owned->tables, owned->automata,     owned->strong, owned->statements};
  for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
    free(arrays[i]);
  book_release(&owned->book);
  free(owned);
}

bool rules_equal(const Rules *a, const Rules *b) {
  bool equal = a->side == b->side && a->statement_count == b->statement_count;
  for (size_t i = 0; equal && a != b && i < a->statement_count; i++)
    equal = !strcmp(a->statements[i], b->statements[i]);
  return equal;
}
