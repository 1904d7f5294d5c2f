#include "tests/support/plain_grader.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "tests/support/testing.h"

typedef struct {
  int count;
  uint16_t cells[PLAIN_LONGEST_RULE];
  uint8_t (*ways)[PLAIN_LONGEST_RULE];
  size_t way_count, capacity;
} Table;

typedef struct {
  const Rules *rules;
  AllDifferent *groups;
  Table *tables;
  size_t group_count, table_count, table_capacity;
} Plain;

typedef struct {
  uint32_t digits[MAX_CELLS];
} Marks;

/* ---- Rules as tables ---- */

/* One of the first three is set. */
typedef struct {
  const Rule *rule;
  const PairTable *pair;
  const Automaton *automaton;
  bool distinct;
} Meaning;

static bool allows(const Plain *plain, Meaning meaning, const Table *table, const uint8_t *way) {
  uint8_t grid[MAX_CELLS];
  uint32_t seen = 0;
  for (int i = 0, state = 0; i < table->count; i++) {
    grid[table->cells[i]] = way[i];
    seen |= 1U << way[i];
    if (meaning.automaton && !(meaning.automaton->digits[state] >> (way[i] - 1) & 1))
      return false;
    state = meaning.automaton ? automaton_next(meaning.automaton, state, way[i] - 1) : 0;
  }
  if (meaning.pair)
    return meaning.pair->partners[0][way[0] - 1] >> (way[1] - 1) & 1;
  if (meaning.rule)
    return meaning.rule->kind->holds(&plain->rules->book, meaning.rule, grid);
  return !meaning.distinct || __builtin_popcount(seen) == table->count;
}

static void add_table(Plain *plain, const uint16_t *cells, int count, Meaning meaning) {
  assert_in_range(count, 1, PLAIN_LONGEST_RULE);
  assert_true(ARRAY_RESERVE(plain->tables, plain->table_capacity, plain->table_count + 1));
  Table table = {.count = count};
  uint8_t way[PLAIN_LONGEST_RULE];
  memcpy(table.cells, cells, (size_t)count * sizeof *cells);
  memset(way, 1, sizeof way);
  for (int carry = 0; carry < count;) {
    if (allows(plain, meaning, &table, way)) {
      assert_true(ARRAY_RESERVE(table.ways, table.capacity, table.way_count + 1));
      memcpy(table.ways[table.way_count++], way, sizeof way);
    }
    for (carry = 0; carry < count && ++way[carry] > plain->rules->side; carry++)
      way[carry] = 1;
  }
  plain->tables[plain->table_count++] = table;
}

/* The manual says that these are taken whole, so their tables come from their definitions. */
static bool is_taken_whole(const Rule *rule, int side) {
  static const char *const NAMES[] = {
      "odd",         "even",      "pencilmarks", "difference",  "ratio",           "xv",
      "clone",       "quadruple", "thermometer", "palindrome",  "slowthermometer", "whispers",
      "betweenline", "lockout",   "arrow",       "doublearrow", "littlekillersum", "zipperline"};
  for (int i = 0; i < rule->count; i++)
    for (int j = 0; j < i; j++)
      if (rule->cells[i] == rule->cells[j])
        return false;
  bool whole = rule->count < side &&
               (rule_is(rule, "renban") || (rule_is(rule, "killercage") && rule->value_count));
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    whole |= rule_is(rule, NAMES[i]);
  return whole;
}

static void add_rule(Plain *plain, size_t index) {
  const Rules *rules = plain->rules;
  const Rule *rule = &rules->book.rules[index];
  const Tally from = rules->starts[index], to = rules->starts[index + 1];
  if (is_taken_whole(rule, rules->side)) {
    add_table(plain, rule->cells, rule->count, (Meaning){.rule = rule});
    return;
  }
  for (size_t i = from.pairs; i < to.pairs; i++)
    add_table(plain, rules->pairs[i].cells, 2,
              (Meaning){.pair = &rules->tables[rules->pairs[i].table]});
  for (size_t i = from.automata; i < to.automata; i++)
    add_table(plain, rules->automata[i].cells, rules->automata[i].count,
              (Meaning){.automaton = &rules->automata[i], .distinct = rule_is(rule, "renban")});
}

/* ---- Inference. Each step goes over the board once. ---- */

static uint32_t places_of(const Marks *marks, const AllDifferent *group, int digit_index) {
  uint32_t places = 0;
  for (int i = 0; i < group->size; i++)
    places |= (marks->digits[group->cells[i]] >> digit_index & 1) << i;
  return places;
}

static bool is_single(uint32_t bits) { return bits && !(bits & (bits - 1)); }

static bool step_group(const Plain *plain, Marks *marks, const AllDifferent *group) {
  for (int i = 0; i < group->size; i++)
    for (int j = 0; is_single(marks->digits[group->cells[i]]) && j < group->size; j++)
      marks->digits[group->cells[j]] &= i == j ? UINT32_MAX : ~marks->digits[group->cells[i]];
  for (int digit = 0; group->size == plain->rules->side && digit < group->size; digit++) {
    const uint32_t places = places_of(marks, group, digit);
    if (!places)
      return false;
    if (is_single(places))
      marks->digits[group->cells[__builtin_ctz(places)]] = 1U << digit;
  }
  return true;
}

static void step_table(Marks *marks, const Table *table) {
  uint32_t kept[PLAIN_LONGEST_RULE] = {0};
  for (size_t way = 0; way < table->way_count; way++) {
    int i = 0;
    while (i < table->count && marks->digits[table->cells[i]] >> (table->ways[way][i] - 1) & 1)
      i++;
    for (int j = 0; i == table->count && j < i; j++)
      kept[j] |= 1U << (table->ways[way][j] - 1);
  }
  for (int i = 0; i < table->count; i++)
    marks->digits[table->cells[i]] &= kept[i];
}

static bool step_singles(const Plain *plain, Marks *marks) {
  for (size_t i = 0; i < plain->group_count; i++)
    if (!step_group(plain, marks, &plain->groups[i]))
      return false;
  for (size_t i = 0; i < plain->table_count; i++)
    step_table(marks, &plain->tables[i]);
  for (int cell = 0; cell < plain->rules->cell_count; cell++)
    if (!marks->digits[cell])
      return false;
  return true;
}

/* A bit for each of the group's cells that the other has too. */
static uint32_t shared_with(const AllDifferent *group, const AllDifferent *other) {
  uint32_t shared = 0;
  for (int i = 0; i < group->size; i++)
    for (int j = 0; j < other->size; j++)
      shared |= (uint32_t)(group->cells[i] == other->cells[j]) << i;
  return shared;
}

static void keep_in(Marks *marks, const AllDifferent *group, uint32_t places, uint32_t digits) {
  for (int i = 0; i < group->size; i++)
    marks->digits[group->cells[i]] &= places >> i & 1 ? digits : UINT32_MAX;
}

/* Every choice of up to four more members, as cells for naked subsets or as digits for hidden. */
static void try_subsets(Marks *marks, const AllDifferent *group, bool hidden, uint32_t members,
                        uint32_t met, int next) {
  const int size = __builtin_popcount(members);
  if (size && __builtin_popcount(met) == size)
    keep_in(marks, group, hidden ? met : ~members, hidden ? members : ~met);
  for (int i = next; size < 4 && __builtin_popcount(met) <= 4 && i < group->size; i++)
    try_subsets(marks, group, hidden, members | 1U << i,
                met | (hidden ? places_of(marks, group, i) : marks->digits[group->cells[i]]),
                i + 1);
}

static void step_basics(const Plain *plain, Marks *marks) {
  const AllDifferent *const end = plain->groups + plain->group_count;
  for (const AllDifferent *group = plain->groups; group < end; group++) {
    try_subsets(marks, group, false, 0, 0, 0);
    if (group->size < plain->rules->side)
      continue;
    try_subsets(marks, group, true, 0, 0, 0);
    for (const AllDifferent *other = plain->groups; other < end; other++) {
      const uint32_t shared = shared_with(group, other);
      for (int digit = 0; shared && digit < group->size; digit++)
        if (!(places_of(marks, group, digit) & ~shared))
          keep_in(marks, other, ~shared_with(other, group), ~(1U << digit));
    }
  }
}

/* False at a contradiction. */
static bool infer(const Plain *plain, Marks *marks, int grade) {
  const int lower = grade == MINCLUE_GRADE_TRIAL_1 ? MINCLUE_GRADE_SINGLES : grade - 1;
  const size_t bytes = (size_t)plain->rules->cell_count * sizeof *marks->digits;
  Marks before, trial;
  do {
    memcpy(&before, marks, bytes);
    if (grade == MINCLUE_GRADE_SINGLES ? !step_singles(plain, marks)
                                       : !infer(plain, marks, MINCLUE_GRADE_SINGLES))
      return false;
    if (grade == MINCLUE_GRADE_BASICS)
      step_basics(plain, marks);
    for (int cell = 0; grade > MINCLUE_GRADE_BASICS && cell < plain->rules->cell_count; cell++)
      for (uint32_t digit = 1; digit <= marks->digits[cell]; digit *= 2) {
        if (!(marks->digits[cell] & digit) || is_single(marks->digits[cell]))
          continue;
        memcpy(&trial, marks, bytes);
        trial.digits[cell] = digit;
        marks->digits[cell] ^= infer(plain, &trial, lower) ? 0 : digit;
      }
  } while (memcmp(&before, marks, bytes) != 0);
  return true;
}

static bool solves(const Plain *plain, const uint8_t *givens, int grade) {
  const Rules *rules = plain->rules;
  Marks marks = {0};
  for (int cell = 0; cell < rules->cell_count; cell++)
    marks.digits[cell] = givens[cell] ? 1U << (givens[cell] - 1) : rules->allowed[cell];
  bool solved = infer(plain, &marks, grade);
  for (int cell = 0; cell < rules->cell_count; cell++)
    solved &= is_single(marks.digits[cell]);
  return solved;
}

int plain_grade(const minclue_board *board, int hardest) {
  const Rules *rules = board->rules;
  Plain plain = {rules, .group_count = 0,
                 .groups =
                     calloc((size_t)rules->unit_count + rules->set_count, sizeof *rules->sets)};
  assert_non_null(plain.groups);
  for (int unit = 0; unit < rules->unit_count; unit++) {
    plain.groups[plain.group_count].size = rules->side;
    memcpy(plain.groups[plain.group_count++].cells, rules->units[unit], sizeof *rules->units);
  }
  for (size_t i = 0; i < rules->set_count; i++)
    plain.groups[plain.group_count++] = rules->sets[i];
  for (size_t i = 0; i < rules->book.count; i++)
    add_rule(&plain, i);
  int grade = MINCLUE_GRADE_SINGLES;
  while (grade <= hardest && !solves(&plain, board->cells, grade))
    grade++;
  for (size_t i = 0; i < plain.table_count; i++)
    free(plain.tables[i].ways);
  free(plain.tables);
  free(plain.groups);
  return grade;
}
