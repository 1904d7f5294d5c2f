#include "rules/rules.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules/named.h"
#include "support/array.h"

struct RulesBuilder {
  Rules *rules;
  size_t unit_capacity, set_capacity;
  bool out_of_memory;
};

static bool can_be_unit(const Rules *rules, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++)
    if (rules->unit_count_of_cell[cells[i]] == MAX_UNITS_OF_CELL)
      return false;
  return count == rules->side && rules->unit_count < MAX_UNITS;
}

static bool add_unit(RulesBuilder *builder, const uint16_t *cells) {
  Rules *rules = builder->rules;
  if (!ARRAY_RESERVE(rules->units, builder->unit_capacity, (size_t)rules->unit_count + 1))
    return false;
  for (int position = 0; position < rules->side; position++) {
    const uint16_t cell = rules->units[rules->unit_count][position] = cells[position];
    rules->units_of_cell[cell][rules->unit_count_of_cell[cell]++] = (uint8_t)rules->unit_count;
  }
  rules->unit_count++;
  return true;
}

static bool add_set(RulesBuilder *builder, const uint16_t *cells, int count) {
  Rules *rules = builder->rules;
  if (!ARRAY_RESERVE(rules->sets, builder->set_capacity, rules->set_count + 1))
    return false;
  AllDifferent *set = &rules->sets[rules->set_count++];
  set->size = count;
  memcpy(set->cells, cells, (size_t)count * sizeof *cells);
  return true;
}

void rules_add_all_different(RulesBuilder *builder, const uint16_t *cells, int count) {
  assert(count <= builder->rules->side);
  builder->out_of_memory |= can_be_unit(builder->rules, cells, count)
                                ? !add_unit(builder, cells)
                                : !add_set(builder, cells, count);
}

static Traits find_traits(const Rules *rules) {
  const int side = rules->side;
  Traits traits = {.classic = side == 9 && rules->box.rows == 3 && !rules->variant_count,
                   .digits_interchangeable = RULE_BASIC.digits_interchangeable,
                   .lines_permutable = RULE_BASIC.lines_permutable,
                   .units_only = !rules->set_count};
  for (int i = 0; i < rules->variant_count; i++) {
    traits.digits_interchangeable &= rules->variants[i]->digits_interchangeable;
    traits.lines_permutable &= rules->variants[i]->lines_permutable;
  }
  return traits;
}

const Rules *rules_new(Box box, const Rule *const *variants, int variant_count) {
  assert(box_is_valid(box.rows, box.columns) && variant_count <= MAX_VARIANTS);
  const int side = box_side(box), cell_count = side * side;
  /* The two tables by cell follow the structure. */
  Rules *rules = calloc(1, sizeof *rules + (size_t)cell_count * (MAX_UNITS_OF_CELL + 1));
  if (!rules)
    return NULL;
  *rules = (Rules){.box = box, .side = side, .cell_count = cell_count, .references = 1};
  rules->units_of_cell = (void *)(rules + 1);
  rules->unit_count_of_cell = (void *)(rules->units_of_cell + cell_count);

  RulesBuilder builder = {.rules = rules};
  builder.out_of_memory = !ARRAY_RESERVE(rules->units, builder.unit_capacity, 3 * (size_t)side);
  RULE_BASIC.compile(&builder, box);
  for (int i = 0; i < variant_count; i++) {
    rules->variants[rules->variant_count++] = variants[i];
    variants[i]->compile(&builder, box);
  }
  rules->traits = find_traits(rules);
  if (!builder.out_of_memory)
    return rules;
  rules_release(rules);
  return NULL;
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
  free(owned->units);
  free(owned->sets);
  free(owned);
}

bool rules_equal(const Rules *a, const Rules *b) {
  bool equal = box_equal(a->box, b->box) && a->variant_count == b->variant_count;
  for (int i = 0; equal && i < a->variant_count; i++)
    equal = a->variants[i] == b->variants[i];
  return equal;
}

bool rules_include(const Rules *rules, const Rule *variant) {
  for (int i = 0; i < rules->variant_count; i++)
    if (rules->variants[i] == variant)
      return true;
  return false;
}

static bool set_holds(const AllDifferent *set, int cell) {
  for (int i = 0; i < set->size; i++)
    if (set->cells[i] == cell)
      return true;
  return false;
}

bool rules_keep_apart(const Rules *rules, int cell, int other) {
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    if (memchr(rules->units_of_cell[other], rules->units_of_cell[cell][i],
               rules->unit_count_of_cell[other]))
      return true;
  for (size_t i = 0; i < rules->set_count; i++)
    if (set_holds(&rules->sets[i], cell) && set_holds(&rules->sets[i], other))
      return true;
  return false;
}

static bool find_repeat(const uint16_t *cells, int count, const uint8_t *grid, int clash[2]) {
  int holder[MAX_SIDE + 1] = {0}; /* by digit: its cell, plus one */
  for (int i = 0; i < count; i++) {
    const int digit = grid[cells[i]];
    if (digit && holder[digit]) {
      if (clash) {
        clash[0] = holder[digit] - 1;
        clash[1] = cells[i];
      }
      return true;
    }
    holder[digit] = cells[i] + 1;
  }
  return false;
}

uint32_t rules_candidates(const Rules *rules, const uint8_t *grid, int cell) {
  if (grid[cell])
    return 0;
  uint32_t seen = 0;
  for (int i = 0; i < rules->unit_count_of_cell[cell]; i++)
    for (int position = 0; position < rules->side; position++)
      seen |= 1U << grid[rules->units[rules->units_of_cell[cell][i]][position]];
  return ~seen >> 1 & ((1U << rules->side) - 1);
}

bool rules_find_clash(const Rules *rules, const uint8_t *grid, int clash[2]) {
  for (int unit = 0; unit < rules->unit_count; unit++)
    if (find_repeat(rules->units[unit], rules->side, grid, clash))
      return true;
  for (size_t i = 0; i < rules->set_count; i++)
    if (find_repeat(rules->sets[i].cells, rules->sets[i].size, grid, clash))
      return true;
  return false;
}

bool basic_rules_solved_by(Box box, const uint8_t *givens, const uint8_t *grid) {
  const int side = box_side(box);
  for (int cell = 0; cell < side * side; cell++)
    if (!grid[cell] || grid[cell] > side || (givens[cell] && givens[cell] != grid[cell]))
      return false;
  return RULE_BASIC.holds(box, grid);
}

bool rules_solved_by(const Rules *rules, const uint8_t *givens, const uint8_t *grid) {
  bool solved = basic_rules_solved_by(rules->box, givens, grid);
  for (int i = 0; solved && i < rules->variant_count; i++)
    solved = rules->variants[i]->holds(rules->box, grid);
  return solved;
}
