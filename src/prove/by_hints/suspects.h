/* A suspect is a way to finish a node's picks that no twin has been seen to hold. Those of many
 * children are gathered in one list, so that each step can run over all of them without a branch.
 */
#ifndef MINCLUE_PROVE_BY_HINTS_SUSPECTS_H
#define MINCLUE_PROVE_BY_HINTS_SUSPECTS_H

#include "prove/by_hints/tiles.h"
#include "prove/by_hints/twin_table.h"

/* Three increasing ranks: `via`, a and b. A mere pair has a for its `via` too. */
typedef uint64_t Suspect;
#define NO_SUSPECT UINT64_MAX

static inline Suspect suspect_of(int via, int a, int b) {
  return (Suspect)via << 32 | (Suspect)a << 16 | (Suspect)b;
}
static inline int suspect_via(Suspect suspect) { return (int)(suspect >> 32); }
static inline int suspect_a(Suspect suspect) { return (uint16_t)(suspect >> 16); }
static inline int suspect_b(Suspect suspect) { return (uint16_t)suspect; }
static inline bool suspect_is_pair(Suspect suspect) {
  return suspect_via(suspect) == suspect_a(suspect);
}

/* A list that counts as full has room for 64 more tiles and a vector. */
enum { FULL_SUSPECTS = 4096, MOST_SUSPECTS = FULL_SUSPECTS + 64 * 64 + 8 };

typedef struct {
  size_t count;
  Suspect items[MOST_SUSPECTS];
} Suspects;

/* Adds the uncovered pairs of the first `count` tiles, from the last backwards, until the list is
 * full. `via` may be NO_RANK. Returns how many tiles remain. */
typedef size_t SuspectsAdd(Suspects *suspects, const Tiles *tiles, int via, size_t count);
/* Removes those that a twin of the indexed table holds, and keeps the order of the rest. */
typedef void SuspectsLookUp(Suspects *suspects, const TwinTable *table);

SIMD_DECLARE(SuspectsAdd, suspects_add);
SIMD_DECLARE(SuspectsLookUp, suspects_look_up);

#endif
