/* Whether a list or an object is one record or a collection of them. */
#include "format/read/group.h"

#include "text/vocabulary.h"

/* One grid, or a puzzle and its solution, among values that are no records. */
static bool is_tuple(const Group *group) {
  const FieldChoice choice = group->choice;
  const Member *puzzle = &group->members[choice.puzzle];
  const Text name = node_name(group->tree, group->node);
  const bool list = group->node->kind == NODE_LIST, xml = group->notation == NOTATION_XML;
  const bool pair = choice.solution >= 0 && field_has_grid(&group->fields[choice.solution]);
  const bool wrapped = group_finds(group, choice.puzzle)->puzzle != puzzle->node;
  if (group->wholes || group->grids != field_has_grid(&group->fields[choice.puzzle]) + pair)
    return false;
  if ((xml && !vocabulary_has("row tr ", name)) ||
      (list && (puzzle->node->kind == NODE_OBJECT || (wrapped && !pair))))
    return false;
  if (puzzle->count > 1)
    return pair && (!list || group->count == 2);
  if (group->setting.row || xml || group->node == group->tree->nodes)
    return true;
  /* Elsewhere just a pair is one, and not if it may be a column of two, or the whole input's list.
   */
  const bool column = name_is_plural(name) || (list ? group->setting.role == ROLE_SOLUTION
                                                    : group->setting.role != ROLE_NONE);
  return pair && group->count == 2 && (name.length ? !column : !list);
}

/* Whether it has an entry for each of the puzzles, by index or as one list of numbers. */
static bool is_column(const Group *group, const Member *other, const Member *puzzle) {
  return puzzle->count > 1 && other->node->count == puzzle->count && !group->wholes &&
         group->notation == NOTATION_LISTS &&
         (other->node->kind == NODE_LIST ? other->count == 1
                                         : name_is_index(node_name(group->tree, other->node + 1)));
}

bool group_has_broken_record(const Group *group, int member) {
  const Find *find = group_finds(group, member);
  return find->whole &&
         (group->choice.puzzle < 0 ||
          !text_compare(node_name(group->tree, find->puzzle),
                        node_name(group->tree, group_finds(group, group->choice.puzzle)->puzzle)));
}

/* Whether the members are several puzzles, each under a name of its own. */
static bool lists_puzzles(const Group *group) {
  const FieldChoice choice = group->choice;
  const bool column = group->setting.role && !group->setting.in_row &&
                      group->grids == group->count && group->count > 1;
  if (group->fields[choice.puzzle].role || group->members[choice.puzzle].count > 1 ||
      group->setting.row)
    return false;
  if (choice.solution >= 0)
    return column && group->setting.role == ROLE_SOLUTION;
  return column || choice.rival_count > 1 ||
         (choice.rival >= 0 && name_is_plural(node_name(group->tree, group->node)));
}

/* Whether boards stand beside the chosen ones that would be lost if those were the only record. */
static bool has_more_boards(const Group *group) {
  const FieldChoice choice = group->choice;
  const Member *puzzle = &group->members[choice.puzzle];
  const bool several =
      puzzle->count > 1 || (puzzle->node->kind == NODE_LIST && name_is_plural(puzzle->name));
  bool more = false, second_set = false;
  for (int i = 0; i < group->count; i++) {
    const Member *other = &group->members[i];
    const bool grid = field_has_grid(&group->fields[i]),
               solution = group->fields[i].role == ROLE_SOLUTION;
    if (i == choice.puzzle || i == choice.solution)
      continue;
    second_set |= solution && grid;
    if (solution || !(grid || group_has_broken_record(group, i)) || is_column(group, other, puzzle))
      continue;
    const bool element =
        group->notation == NOTATION_XML && group_finds(group, i)->whole && other->count == 1;
    more |= several || element ||
            (!group->fields[choice.puzzle].role && (other->count > 1 || group->wholes));
    second_set |= other->count != puzzle->count;
  }
  /* Beside puzzles with solutions, a list of their length is just another column. */
  return more && (choice.solution < 0 || (several && second_set));
}

bool group_is_collection(const Group *group) {
  const int chosen = group->choice.puzzle;
  if (group->node->cut || group->notation == NOTATION_ROW || !(group->grids || group->wholes))
    return group->node->cut;
  if (group->node->kind == NODE_LIST || chosen < 0)
    return !group->keyed && (chosen < 0 || !is_tuple(group));
  const Member *puzzle = &group->members[chosen];
  for (int i = 0; i < group->count; i++)
    if (i != chosen && group->members[i].family == puzzle->family &&
        group->fields[i].role == group->fields[chosen].role &&
        (group->notation != NOTATION_XML || group->members[i].node->kind == puzzle->node->kind))
      return !is_tuple(group);
  return group->fields[chosen].role != ROLE_CHOSEN &&
         (lists_puzzles(group) || has_more_boards(group));
}
