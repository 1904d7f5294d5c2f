#include "format/read/group.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/statements.h"
#include "format/read/value.h"
#include "text/vocabulary.h"

void finds_mark(Find *finds, size_t count, Flaw flaw, Text culprit) {
  for (Find *find = finds; find < finds + count; find++) {
    find->key = find->flaw ? find->key : culprit;
    find->flaw = find->flaw ? find->flaw : (uint8_t)flaw;
    find->content = HOLDS_PUZZLE;
  }
}

static int compare_keys(const void *a, const void *b) {
  return text_compare(((const Find *)a)->key, ((const Find *)b)->key);
}

Text group_find_rule(const Group *group, const Dialect *dialect, bool collection) {
  const int chosen = group->choice.puzzle;
  /* Beside a link, such fields describe what it holds. */
  const bool described = chosen >= 0 && group->fields[chosen].rules && !collection &&
                         !node_is_nested(group->members[chosen].node);
  const Box box =
      dialect_box(dialect, chosen < 0 ? 0 : dialect_side_for(dialect, group->fields[chosen].cells));
  for (int i = 0; i < group->count && (group->keyed || !collection); i++) {
    const Member *member = &group->members[i];
    /* The rules inside a record are its own. */
    const bool deep = !field_has_grid(&group->fields[i]) && !group_finds(group, i)->whole;
    if (group->fields[i].role || (i == chosen && group->notation == NOTATION_ROW) ||
        !(member->may_state_rule || (deep && member->node->kind == NODE_OBJECT)) ||
        (described && !statements_within(group->tree, member->node)))
      continue;
    const Node *found = name_find_rule(dialect, box, group->tree, member->name, member->node, deep);
    if (!found)
      continue;
    const size_t rows = chosen < 0 || chosen == i || collection ? 0 : group->members[chosen].count;
    if (rows < 2 || rows != member->node->count || found != member->node)
      return found == member->node ? member->name : node_name(group->tree, found);
    Find *row = group_finds(group, chosen);
    EACH_CHILD (item, member->node) {
      const bool aligned = !text_compare(row->key, node_name(group->tree, item));
      finds_mark(row++,
                 !aligned || name_find_rule(dialect, box, group->tree, member->name, item, false),
                 FLAW_RULES, member->name);
    }
  }
  return (Text){0};
}

/* The member's finds become one error. */
static void refuse(Group *group, int member, Flaw flaw, Text culprit) {
  group->members[member].count = 1;
  group_finds(group, member)->flaw = FLAW_NONE;
  finds_mark(group_finds(group, member), 1, flaw, culprit);
}

/* Gives each of the puzzle's finds its solution: by key if both columns have keys, else in order.
 */
static void pair_up(Group *group, int puzzle, int solution) {
  const Member *puzzles = &group->members[puzzle], *solutions = &group->members[solution];
  Find *finds = group_finds(group, puzzle), *answers = group_finds(group, solution);
  const bool keyed = group->notation == NOTATION_LISTS && puzzles->count > 1 &&
                     solutions->count > 1 && puzzles->node->kind == NODE_OBJECT &&
                     solutions->node->kind == NODE_OBJECT;
  /* Our own `solve --all` lists many solutions of one board, and a set may count its solved ones.
   */
  if (puzzles->count > 1 ? !node_is_nested(solutions->node) && answers->content == HOLDS_OTHER
                         : solutions->count > 1 && solutions->node->kind == NODE_LIST &&
                               !name_is_plural(puzzles->name))
    return;
  if (keyed)
    qsort(answers, solutions->count, sizeof *answers, compare_keys);
  size_t paired = 0;
  for (size_t i = 0; i < puzzles->count && (keyed || puzzles->count == solutions->count); i++) {
    const Find *answer =
        keyed ? bsearch(&finds[i], answers, solutions->count, sizeof *answers, compare_keys)
              : &answers[i];
    paired += answer || finds[i].flaw;
    finds[i].answer = answer ? answer->record : NULL;
    finds[i].table = group->node;
    if (!answer || answer->content == HOLDS_NOTHING)
      continue;
    finds[i].solution = answer->puzzle;
    finds[i].whole = true;
    finds[i].content = finds[i].content == HOLDS_SOLVED ? HOLDS_PUZZLE : finds[i].content;
  }
  if (paired < solutions->count)
    refuse(group, puzzle, FLAW_UNPAIRED, solutions->name);
}

static size_t keep(const Group *group, int member, size_t end, bool answered) {
  const Member *kept = &group->members[member];
  Find *finds = memmove(&group->finds[end], group_finds(group, member), kept->count * sizeof(Find));
  for (Find *find = finds; find < finds + kept->count; find++) {
    find->keyed |= group->keyed;
    find->answered |= answered;
  }
  return end + kept->count;
}

/* In a collection with names, a member without a board is other data, unless it is named like those
 * that have one. An empty folder is no lost record, though. */
static bool is_record(const Group *group, int index, uint32_t family) {
  const Member *member = &group->members[index];
  const Field *field = &group->fields[index];
  const int chosen = group->choice.puzzle;
  const bool whole = group_finds(group, index)->whole;
  if (!group->keyed || member->node->cut)
    return true;
  if (field_has_grid(field))
    return whole || member->count > 1 || member->family == family || chosen < 0 ||
           !field_is_id(field, group->fields[chosen].cells);
  const bool folder =
      (chosen >= 0 && group->members[chosen].count > 1) || vocabulary_has("folder ", member->name);
  if (member->node->kind == NODE_LIST
          ? !member->node->count
          : folder && !whole && member->node[member->node->size - 1].kind != NODE_STRING)
    return false;
  return member->family == family ||
         (group->notation != NOTATION_XML && group_has_broken_record(group, index));
}

static bool is_solution(const Group *group, int index) {
  const Field *field = &group->fields[index];
  if (!group->node->cut)
    return field->role == ROLE_SOLUTION &&
           group->fields[group->choice.puzzle < 0 ? index : group->choice.puzzle].role !=
               ROLE_SOLUTION;
  /* The puzzles that these may solve are gone. */
  return field->role == ROLE_SOLUTION ||
         (group->keyed && group->notation == NOTATION_LISTS && field->content == HOLDS_SOLVED &&
          group->members[index].count > 1 && !group->members[index].node->cut);
}

/* Solutions may stand among the members, each after its puzzle or each before it. */
size_t group_keep_members(Group *group, uint32_t family) {
  int single = -1; /* the last member, if it awaits its other half */
  bool begun = false, solutions_first = false;
  for (int i = 0; i < group->count; i++) {
    Find *find = group_finds(group, i);
    const bool solution = is_solution(group, i);
    group->members[i].dropped = !solution && !is_record(group, i, family);
    if (group->members[i].dropped)
      continue;
    find->key = find->flaw ? find->key : group->members[i].name;
    solutions_first = begun ? solutions_first : solution;
    begun = true;
    if (solution != solutions_first && single >= 0) {
      const int puzzle = solution ? single : i, answer = solution ? i : single;
      pair_up(group, puzzle, answer);
      for (size_t row = 0; row < group->members[puzzle].count; row++) {
        group_finds(group, puzzle)[row].table = NULL;
        group_finds(group, puzzle)[row].answered = true;
      }
      group->members[answer].dropped = true;
    }
    single = solution == solutions_first ? i : -1;
  }
  size_t end = group->first;
  for (int i = 0; i < group->count; i++) {
    const bool solution = is_solution(group, i);
    if (group->members[i].dropped || (solution && !field_has_grid(&group->fields[i])))
      continue;
    if (solution)
      refuse(group, i, FLAW_UNPAIRED, group->members[i].name);
    end = keep(group, i, end, false);
  }
  return end;
}

/* A full grid alone may be the solution of a puzzle that stands beside it in some other form. */
static int find_hidden_puzzle(const Group *group) {
  const Field *puzzle = &group->fields[group->choice.puzzle];
  if (puzzle->content != HOLDS_SOLVED || puzzle->role == ROLE_PUZZLE || puzzle->role == ROLE_CHOSEN)
    return -1;
  for (int i = 0; i < group->count && (!puzzle->role || puzzle->role == ROLE_SOLUTION); i++)
    if (!field_has_grid(&group->fields[i]) &&
        value_may_hide_board(group->tree, group->members[i].node, puzzle->cells))
      return i;
  return group->choice.mask;
}

static bool is_our_output(const Group *group) {
  return group->count >= 3 && vocabulary_has("source ", group->members[0].name) &&
         vocabulary_has("line ", group->members[1].name) &&
         vocabulary_has("board ", group->members[2].name);
}

/* Notes a member that has nothing but boards, and what stands in for lost ones. */
static void mark_column(const Group *group, int member) {
  const Member *column = &group->members[member];
  Find *finds = group_finds(group, member);
  bool bare = group->notation == NOTATION_LISTS && group->node->kind == NODE_OBJECT &&
              column->count > 1 && column->count == column->node->count && !column->node->cut;
  for (size_t i = 0; bare && i < column->count; i++)
    bare = finds[i].record == finds[i].puzzle && !finds[i].column;
  /* Another list as long is another column, whose entries belong to these records. */
  bool beside = false;
  for (int i = 0; bare && i < group->count; i++)
    beside |= i != member && node_is_nested(group->members[i].node) &&
              group->members[i].node->count == column->count;
  for (size_t i = 0; bare && i < column->count; i++) {
    finds[i].column = column->node;
    finds[i].owner = group->node;
    finds[i].table = beside ? group->node : finds[i].table;
  }
}

size_t group_keep_record(Group *group) {
  const FieldChoice choice = group->choice;
  const Field *field = &group->fields[choice.puzzle];
  Find *find = group_finds(group, choice.puzzle);
  const int rival = choice.rival >= 0     ? choice.rival
                    : choice.solution < 0 ? find_hidden_puzzle(group)
                                          : -1;
  bool answered = false;
  for (int i = 0; i < group->count; i++)
    answered |= group->fields[i].role == ROLE_SOLUTION;
  find->whole |= group->members[choice.puzzle].count == 1 && field->role != ROLE_SOLUTION &&
                 field->role != ROLE_NONE;
  find->counted |= is_our_output(group);
  if (group->lost || (!field_has_grid(field) && group->grids))
    refuse(group, choice.puzzle, FLAW_LOST_PUZZLE, (Text){0});
  else if (!field_has_grid(field))
    find->content = HOLDS_OTHER;
  else if (choice.regions >= 0)
    refuse(group, choice.puzzle, FLAW_REGIONS, (Text){0});
  else if (rival >= 0)
    refuse(group, choice.puzzle, FLAW_WHICH_PUZZLE, group->members[rival].name);
  else if (choice.rival_solution >= 0)
    refuse(group, choice.puzzle, FLAW_WHICH_SOLUTION, group->members[choice.rival_solution].name);
  else if (choice.solution >= 0)
    pair_up(group, choice.puzzle, choice.solution);
  mark_column(group, choice.puzzle);
  return keep(group, choice.puzzle, group->first, answered);
}
