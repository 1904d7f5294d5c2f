/* What a kind's `compile` adds its primitives with. After a failure the calls do nothing. */
#ifndef MINCLUE_RULES_BUILDER_H
#define MINCLUE_RULES_BUILDER_H

#include "rules/rules.h"

/* Whether two cells may have these digits. */
typedef bool PairTest(int first, int second, int value);

typedef struct {
  PairTest *test;
  int value;
} TableKey;

/* The first `plus` cells, less the others, add up to the total. */
typedef struct {
  const uint16_t *cells;
  int count, plus, total;
} Sum;

struct RulesBuilder {
  Rules *rules;
  minclue_status status; /* MINCLUE_BAD_INPUT when the rules are past a limit */
  int budget;            /* of states */
  TableKey *keys;        /* by table */
  Sum *sums;             /* those that were added, whose cells are their automata's */
  size_t sum_count;
  struct {
    size_t units, restrictions, sets, pairs, tables, keys, automata, sums;
  } capacity;
};

RulesBuilder builder_start(Rules *rules);
void builder_release(RulesBuilder *builder);

/* A bit (digit - 1) for each digit that the cell may have. */
void rules_restrict(RulesBuilder *builder, int cell, uint32_t digits);
/* No cell may be listed twice. */
void rules_add_all_different(RulesBuilder *builder, const uint16_t *cells, int count);
/* The two cells may be one. */
void rules_add_pair(RulesBuilder *builder, int first, int second, PairTest *test, int value);
/* The machine's side is filled in. */
void rules_add_machine(RulesBuilder *builder, Machine machine);
void rules_add_sum(RulesBuilder *builder, Sum sum);

/* The machine borrows the sum. */
Machine sum_machine(const Sum *sum, int side);

#endif
