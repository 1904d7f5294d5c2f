/* The solution spares us a search among the subsets. Let a digit lead to the candidates of the cell
 * that truly has it, as in Régin's filter for all-different (1994). The least naked subset that
 * holds a digit is then all that the digit reaches, and the least hidden one is all that reach it.
 */
#include "make/grade/subsets.h"

enum { LARGEST_SUBSET = 4 };

static bool is_small(uint32_t digits) {
  for (int i = 0; i < LARGEST_SUBSET; i++)
    digits &= digits - 1;
  return !digits;
}

bool subsets_narrow(const uint16_t *cells, int count, bool is_unit, const uint32_t *digits,
                    const uint8_t *solution, uint32_t *kept) {
  uint32_t own[MAX_SIDE], reach[MAX_SIDE], owned = 0; /* by open cell */
  int indices[MAX_SIDE], open = 0;
  for (int i = 0; i < count; i++) {
    indices[open] = i;
    own[open] = 1U << (solution[cells[i]] - 1);
    reach[open] = kept[i] = digits[cells[i]];
    owned |= own[open];
    open += reach[open] != own[open];
  }
  for (int via = 0; via < open; via++)
    for (int i = 0; i < open; i++)
      reach[i] |= reach[i] & own[via] ? reach[via] : 0;

  uint32_t all = 0, common = UINT32_MAX;
  for (int i = 0; i < open; i++) {
    all |= reach[i];
    common &= reach[i];
  }
  if (all == common)
    return false;

  uint32_t struck = 0;
  for (int i = 0; i < open; i++) {
    uint32_t hidden = 0, naked = 0;
    for (int other = 0; other < open; other++)
      if (reach[other] & own[i])
        hidden |= own[other];
      else if (is_small(reach[other]) && !(reach[other] & ~owned))
        naked |= reach[other];
    const uint32_t allowed = ~naked & (is_unit && is_small(hidden) ? hidden : UINT32_MAX);
    struck |= kept[indices[i]] & ~allowed;
    kept[indices[i]] &= allowed;
  }
  return struck;
}
