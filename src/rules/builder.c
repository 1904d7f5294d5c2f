#include "rules/builder.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"

/* Several times what a 25x25 with every outside clue and a dot on every edge takes. Either is
 * reached within a second. */
enum { STATE_BUDGET = 2000000, MOST_PAIRS = 200000 };

/* Makes room for one more in an array of the rules. */
#define GROW(builder, array, count)                                                                \
  has_room(builder, (builder)->status || ARRAY_RESERVE((builder)->rules->array,                    \
                                                       (builder)->capacity.array, (count) + 1))

static bool has_room(RulesBuilder *builder, bool reserved) {
  if (!reserved)
    builder->status = MINCLUE_NO_MEMORY;
  return !builder->status;
}

RulesBuilder builder_start(Rules *rules) {
  return (RulesBuilder){.rules = rules, .budget = STATE_BUDGET};
}

void builder_release(RulesBuilder *builder) {
  free(builder->keys);
  free(builder->sums);
}

void rules_restrict(RulesBuilder *builder, int cell, uint32_t digits) {
  Rules *rules = builder->rules;
  digits &= rules_all_digits(rules);
  if (!GROW(builder, restrictions, rules->restriction_count))
    return;
  rules->restrictions[rules->restriction_count++] = (Restriction){digits, (uint16_t)cell};
  rules->allowed[cell] &= digits;
}

static bool can_be_unit(const Rules *rules, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++)
    if (rules->unit_count_of_cell[cells[i]] == MAX_UNITS_OF_CELL)
      return false;
  return count == rules->side && rules->unit_count < MAX_UNITS;
}

static void add_unit(RulesBuilder *builder, const uint16_t *cells) {
  Rules *rules = builder->rules;
  if (!GROW(builder, units, (size_t)rules->unit_count))
    return;
  for (int position = 0; position < rules->side; position++) {
    const uint16_t cell = rules->units[rules->unit_count][position] = cells[position];
    rules->units_of_cell[cell][rules->unit_count_of_cell[cell]++] = (uint8_t)rules->unit_count;
  }
  rules->unit_count++;
}

void rules_add_all_different(RulesBuilder *builder, const uint16_t *cells, int count) {
  Rules *rules = builder->rules;
  if (count > rules->side) {
    rules_restrict(builder, cells[0], 0);
  } else if (can_be_unit(rules, cells, count)) {
    add_unit(builder, cells);
  } else if (count > 1 && GROW(builder, sets, rules->set_count)) {
    AllDifferent *set = &rules->sets[rules->set_count++];
    set->size = count;
    memcpy(set->cells, cells, (size_t)count * sizeof *cells);
  }
}

/* The index of the table, which is made if it is new. */
static size_t table_for(RulesBuilder *builder, PairTest *test, int value) {
  Rules *rules = builder->rules;
  for (size_t index = rules->table_count; index--;)
    if (builder->keys[index].test == test && builder->keys[index].value == value)
      return index;
  if (!GROW(builder, tables, rules->table_count) ||
      !has_room(builder,
                ARRAY_RESERVE(builder->keys, builder->capacity.keys, rules->table_count + 1)))
    return 0;
  PairTable *table = &rules->tables[rules->table_count];
  *table = (PairTable){0};
  for (int first = 0; first < rules->side; first++)
    for (int second = 0; second < rules->side; second++)
      if (test(first + 1, second + 1, value)) {
        table->partners[0][first] |= 1U << second;
        table->partners[1][second] |= 1U << first;
      }
  builder->keys[rules->table_count] = (TableKey){test, value};
  return rules->table_count++;
}

void rules_add_pair(RulesBuilder *builder, int first, int second, PairTest *test, int value) {
  Rules *rules = builder->rules;
  if (first == second) {
    uint32_t digits = 0;
    for (int digit = 1; digit <= rules->side; digit++)
      digits |= (uint32_t)test(digit, digit, value) << (digit - 1);
    rules_restrict(builder, first, digits);
    return;
  }
  if (!builder->status && rules->pair_count == MOST_PAIRS)
    builder->status = MINCLUE_BAD_INPUT;
  const size_t table = builder->status ? 0 : table_for(builder, test, value);
  if (GROW(builder, pairs, rules->pair_count))
    rules->pairs[rules->pair_count++] =
        (Pair){{(uint16_t)first, (uint16_t)second}, (uint32_t)table};
}

void rules_add_machine(RulesBuilder *builder, Machine machine) {
  Rules *rules = builder->rules;
  machine.side = rules->side;
  if (!GROW(builder, automata, rules->automaton_count))
    return;
  builder->status =
      automaton_build(&machine, &builder->budget, &rules->automata[rules->automaton_count]);
  rules->automaton_count += !builder->status;
}

/* The state is what the later cells must make up. */
static int64_t step_sum(const Machine *machine, int index, int64_t state, int digit) {
  const Sum *sum = machine->context;
  const int plus = index < sum->plus ? sum->plus - index - 1 : 0;
  const int minus = sum->count - index - 1 - plus;
  state += index < sum->plus ? -digit : digit;
  return state < plus - minus * machine->side || state > plus * machine->side - minus ? REJECT
                                                                                      : state;
}

Machine sum_machine(const Sum *sum, int side) {
  return (Machine){step_sum, sum->total, sum->cells, sum->count, side, sum};
}

void rules_add_sum(RulesBuilder *builder, Sum sum) {
  const Rules *rules = builder->rules;
  rules_add_machine(builder, sum_machine(&sum, rules->side));
  if (builder->status || !has_room(builder, ARRAY_RESERVE(builder->sums, builder->capacity.sums,
                                                          builder->sum_count + 1)))
    return;
  sum.cells = rules->automata[rules->automaton_count - 1].cells;
  builder->sums[builder->sum_count++] = sum;
}
