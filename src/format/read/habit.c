#include "format/read/habit.h"

#include "format/read/value.h"

enum { FEWEST_DIGITS = 5 }; /* with their separator: less is a word such as n/a, or a count */

static uint32_t key_of(const Group *group, int member) {
  return 1 + (group->members[member].family ? group->members[member].family : (uint32_t)member);
}

void habit_apply(Habit habit, Group *group) {
  Field *puzzle = NULL, *solution = NULL;
  const Member *answer = NULL;
  for (int i = 0; i < group->count; i++) {
    if (key_of(group, i) == habit.puzzle) {
      puzzle = &group->fields[i];
    } else if (key_of(group, i) == habit.solution && group->members[i].count == 1) {
      solution = &group->fields[i];
      answer = &group->members[i];
    }
  }
  if (puzzle && !field_has_grid(puzzle) && puzzle->role < ROLE_CHOSEN)
    *puzzle = (Field){.role = ROLE_GRID, .content = HOLDS_NOTHING};
  if (!solution)
    return;
  group->lost = !puzzle && group->keyed && group->grids == 1 && solution->content == HOLDS_SOLVED &&
                solution->role != ROLE_CHOSEN;
  const bool damaged = solution->content == HOLDS_PUZZLE ||
                       (solution->content == HOLDS_OTHER &&
                        value_may_hide_board(group->tree, answer->node, FEWEST_DIGITS));
  if (damaged && !solution->role && puzzle && puzzle->content == HOLDS_PUZZLE)
    solution->role = ROLE_SOLUTION;
}

void habit_form(Habit *habit, const Group *group) {
  const FieldChoice choice = group->choice;
  if (group->fields[choice.puzzle].content != HOLDS_PUZZLE || group->count < 2 ||
      group->members[choice.puzzle].count > 1 || group->wholes || choice.rival >= 0)
    return;
  const uint32_t key = key_of(group, choice.puzzle),
                 kept = key == habit->puzzle ? habit->solution : 0;
  *habit = (Habit){key, choice.solution < 0 ? kept : key_of(group, choice.solution)};
}
