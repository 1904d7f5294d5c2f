/* What becomes of each puzzle that a walker finds. */
#include <string.h>

#include "improve/moves.h"

/* Drops the groups that are spare, in batches that grow while they succeed. */
static void thin_out(Walker *walker, Position *position) {
  const Problem *problem = walker->problem;
  int groups[MAX_CELLS];
  const int count = walker_list_groups(walker, position->puzzle, true, groups);
  for (int done = 0, batch = count / 4 + 1; done < count && !walker->result;) {
    batch = batch < count - done ? batch : count - done;
    for (int i = done; i < done + batch; i++)
      set_group(problem, position->puzzle, groups[i], NULL);
    if (walker_ask_about(walker, position->puzzle, position->solution) == PROBE_ONE) {
      done += batch++;
      /* On a large board the next probe may outlast the time limit. */
      if (problem->rules->side > 9)
        walker_report(walker, position->puzzle);
      continue;
    }
    for (int i = done; i < done + batch; i++)
      set_group(problem, position->puzzle, groups[i], position->solution);
    done += batch == 1;
    batch = (batch + 1) / 2;
  }
}

/* The candidates that propagation leaves in the loaded board's undecided cells, per 81 cells. */
static int looseness(Walker *walker) {
  const int cell_count = walker->problem->rules->cell_count;
  uint32_t candidates[MAX_CELLS];
  oracle_candidates(walker->oracle, 0, candidates);
  int count = 0;
  for (int cell = 0; cell < cell_count; cell++) {
    /* A population count that vectorises on any processor. */
    uint32_t digits = candidates[cell];
    digits -= digits >> 1 & 0x55555555;
    digits = (digits & 0x33333333) + (digits >> 2 & 0x33333333);
    digits = (digits + (digits >> 4)) & 0x0F0F0F0F;
    digits += digits >> 8;
    digits = (digits + (digits >> 16)) & 0x3F;
    count += digits > 1 ? (int)digits : 0;
  }
  return count * 81 / cell_count;
}

/* Found by trial on boards with 8 to 13 givens. Tight boards have many more finishing hints, but
 * always taking the tightest circles among variants of one puzzle, hence the floor and the noise.
 */
enum { HINT_SCORE = 400, TIGHT = 150, NOISE = 200, LOOSEST_UNIQUE = 160 };

/* Weighs the puzzle without each of its groups. Returns a group that is spare, or else -1 after
 * filing them all as leads. */
static int file_leads(Walker *walker, Position *position) {
  const Problem *problem = walker->problem;
  int groups[MAX_CELLS];
  int loose[MAX_CELLS];
  int count = walker_list_groups(walker, position->puzzle, true, groups);
  for (int group = 0; group < problem->mate_count; group++)
    groups[count++] = group;
  /* Where the bitboard solver answers, puzzles that propagation leaves loose are rare. */
  const int loosest = walker->oracle->cost == 1 ? LOOSEST_UNIQUE : MAX_LITERALS;
  for (int i = 0; i < count; i++) {
    set_group(problem, position->puzzle, groups[i], NULL);
    oracle_load(walker->oracle, position->puzzle);
    set_group(problem, position->puzzle, groups[i], position->solution);
    loose[i] = looseness(walker);
    if (groups[i] >= problem->mate_count && loose[i] < loosest &&
        walker_ask(walker, &(Question){.known = position->solution}) == PROBE_ONE)
      return groups[i];
  }
  walker->work += count / 4;
  const int size = walker_size_of(walker, position->puzzle);
  for (int i = 0; i < count; i++) {
    const int kept = size - problem_group_size(problem, groups[i]);
    const int score = kept * HINT_SCORE + (loose[i] > TIGHT ? loose[i] : TIGHT) +
                      random_below(&walker->random, NOISE);
    walker_push(walker, position->puzzle, groups[i], (uint32_t)score);
  }
  return -1;
}

void walker_settle(Walker *walker, Position *position, bool bulk) {
  if (bulk || (walker->neighbours && grid_clue_count(position->puzzle, 81) > MOST_CLUES))
    thin_out(walker, position);
  walker_report(walker, position->puzzle);
  if (walker->neighbours) {
    sprint_file(walker, position->puzzle);
    return;
  }
  for (int spare; (spare = file_leads(walker, position)) >= 0;) {
    set_group(walker->problem, position->puzzle, spare, NULL);
    if (!walker_meet(walker, position->puzzle))
      return;
    walker_report(walker, position->puzzle);
  }
}

void walker_settle_if_new(Walker *walker, const uint8_t *puzzle) {
  if (!walker_meet(walker, puzzle))
    return;
  Position position;
  memcpy(position.puzzle, puzzle, (size_t)walker->problem->rules->cell_count);
  walker_take_solution(walker, &position);
  walker_settle(walker, &position, false);
}
