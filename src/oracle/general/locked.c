#include "oracle/general/locked.h"

#include <stdlib.h>

static void see_each_other(Sight *sights, int side, const uint16_t *cells, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < count; j++)
      sights[cells[i]].rows[cells[j] / side] |= (uint32_t)(i != j) << cells[j] % side;
}

static bool says_equal(const PairTable *table, int side) {
  for (int i = 0; i < side; i++)
    if (table->partners[0][i] != 1U << i)
      return false;
  return true;
}

Sight *locked_sights_new(const Rules *rules) {
  const int side = rules->side;
  Sight *sights = calloc((size_t)rules->cell_count, sizeof *sights);
  if (!sights)
    return NULL;
  for (int unit = 0; unit < rules->unit_count; unit++)
    see_each_other(sights, side, rules->units[unit], side);
  for (size_t set = 0; set < rules->set_count; set++)
    see_each_other(sights, side, rules->sets[set].cells, rules->sets[set].size);
  /* What differs from one of two equal cells differs from both. */
  for (size_t i = 0; i < rules->pair_count; i++) {
    const Pair pair = rules->pairs[i];
    for (int y = says_equal(&rules->tables[pair.table], side) ? side : 0; y--;) {
      sights[pair.cells[0]].rows[y] |= sights[pair.cells[1]].rows[y];
      sights[pair.cells[1]].rows[y] = sights[pair.cells[0]].rows[y];
    }
  }
  return sights;
}

bool locked_find(const Rules *rules, const Sight *sights, const uint32_t *places, Sight *lost) {
  const int side = rules->side;
  Sight seen = {{0}};
  for (int unit = 0; unit < rules->unit_count; unit++) {
    const uint32_t all = places[unit * side], later = all & (all - 1), last = later & (later - 1);
    /* A placed digit's mask has bits beyond the side. */
    if (all >> side || !later || last & (last - 1))
      continue;
    const uint16_t *cells = rules->units[unit];
    const Sight *first = &sights[cells[__builtin_ctz(all)]];
    const Sight *second = &sights[cells[__builtin_ctz(later)]];
    const Sight *third = &sights[cells[31 - __builtin_clz(all)]];
    for (int y = 0; y < side; y++)
      seen.rows[y] |= first->rows[y] & second->rows[y] & third->rows[y];
  }
  uint32_t any = 0;
  for (int y = 0; y < side; y++) /* the first units are the rows */
    any |= lost->rows[y] = places[y * side] >> side ? 0 : places[y * side] & seen.rows[y];
  return any;
}
