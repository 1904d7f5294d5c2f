/* The ways from one puzzle to another that any walk can use. */
#ifndef MINCLUE_IMPROVE_MOVES_H
#define MINCLUE_IMPROVE_MOVES_H

#include "improve/walker.h"

/* Makes a Puzzle of clues that have one solution. False if the walk has met them, or has stopped.
 */
bool move_take_in(Walker *walker, const uint8_t *clues, Puzzle *puzzle);
/* Drops the hints that are spare. It is quick when many are. */
void move_thin_out(Walker *walker, Puzzle *puzzle);
/* Moves to a random solution of the puzzle's clues, unless the solution is fixed. False for none.
 */
bool move_to_random_solution(Walker *walker, Puzzle *puzzle);
/* Small clusters close quickly. So a kick takes this group and `others` more out of the clues, and
 * adds groups from a random solution until it is the only one, which leads to larger sizes nearby,
 * where there is room to travel. True if `puzzle` is then one that the walk had not met. */
bool move_kick(Walker *walker, const uint8_t *clues, int group, int others, Puzzle *puzzle);

#endif
