#include "format/read/stream.h"

#include "text/vocabulary.h"

/* A tree of more nodes is looked through only as often as it grows by a quarter. */
enum { SMALL_TREE = 8192 };

static size_t next_retry(const Tree *tree) {
  return tree->node_count > SMALL_TREE ? tree->node_count + tree->node_count / 4 : 0;
}

size_t stream_memory(const Harvest *harvest) {
  size_t members = harvest->find_capacity;
  for (int level = 0; level < harvest->tree.depth; level++) {
    const size_t count = tree_open_node(&harvest->tree, level)->count;
    members = count > members ? count : members;
  }
  return tree_memory(&harvest->tree) + members * (sizeof(Find) + sizeof(Field) + sizeof(Member));
}

static bool is_ready(Harvest *harvest, const Group *group, int level, bool collection) {
  const Tree *tree = &harvest->tree;
  const Node *node = group->node;
  const bool large =
      tree->nodes[tree->node_count - 1].span.start - node->span.start > MAX_TEXT_BYTES;
  if (large && !node->name_length && !group->keyed && !group->grids && !group->wholes &&
      !node->cut && group->count > MAX_CELLS)
    return SOURCE_FAIL(tree->source, node->line, node->column,
                       "this list holds no board within the limit of 1 MiB");
  if (group->choice.puzzle < 0 || !group->grids)
    return node->kind == NODE_LIST && level <= 1 && (node->cut || group->wholes > 1);
  const Member *member = &group->members[group->choice.puzzle];
  const Field *field = &group->fields[group->choice.puzzle];
  const bool games = group->notation == NOTATION_XML &&
                     group_finds(group, group->choice.puzzle)->puzzle->kind == NODE_WORD &&
                     vocabulary_has("game ", member->name);
  if (node->cut || games)
    return true;
  /* Three rows of a 16x16 may pass for 4x4 boards, and two grids for a puzzle and its solution. */
  if (node->kind == NODE_LIST && level <= 1)
    return group->wholes > 1 ||
           (group->grids > 2 && (group->count > MAX_SIDE || field->cells != 16));
  const bool records = group->wholes > 1 || (!group->keyed && member->node->kind == NODE_OBJECT);
  return large && collection &&
         (level == 1 ? records || member->count == 1 : records && field->content != HOLDS_SOLVED);
}

/* Among XML's elements, the last puzzle may have its solution still to come. */
static void hold_back_last(Stream *stream, Harvest *harvest, Group *group) {
  int first = 0, last = group->count - 1;
  for (int i = 0; i < group->count; i++)
    stream->interleaved |= group->fields[i].role == ROLE_SOLUTION;
  while (first < last && !field_has_grid(&group->fields[first]))
    first++;
  while (last > first && group->members[last].family != group->members[first].family)
    last--;
  if (group->grids && (!group->wholes || stream->interleaved) && group->members[last].count == 1) {
    harvest->find_count = group->members[last].first;
    group->count = last;
  }
}

/* Whether the closed members may be the start of one record, or of one table of columns. */
static bool may_be_one_record(const Group *group, int level, bool damaged) {
  const FieldChoice choice = group->choice;
  const bool outermost =
      level == 1 && (group->notation == NOTATION_XML || group->node->kind == NODE_LIST);
  if (group->members[choice.puzzle].count == 1 && !group_finds(group, choice.puzzle)->whole &&
      !outermost)
    return true;
  return !damaged && (choice.solution >= 0 || group->fields[choice.puzzle].content == HOLDS_SOLVED);
}

/* Moves the setting into an open node. False if nothing inside that can be a record by itself. */
static bool enter(Harvest *harvest, int level, Setting *setting) {
  const Tree *tree = &harvest->tree;
  const Node *node = tree_open_node(tree, level);
  const Text name = harvest_name(harvest, node);
  const Meaning meaning = name_meaning(&harvest->meanings, harvest->values.dialect, name);
  setting->role = name.length ? meaning.role : setting->role;
  setting->in_row |= setting->row;
  setting->row = level > 1 && tree_open_node(tree, level - 1)->kind == NODE_LIST;
  return meaning.role != ROLE_SOLUTION &&
         !(meaning.may_state_rule &&
           name_find_rule(harvest->values.dialect, (Box){0, 0}, tree, name, node, false));
}

/* Returns how many of the node's children the group's members reach over. */
static uint32_t keep_members(Harvest *harvest, Group *group) {
  uint32_t children = 0;
  for (const Node *child = group->node + 1;
       group->count && child <= group->members[group->count - 1].node; child += child->size)
    children++;
  harvest_keep_members(harvest, group);
  if (group->keyed && group->grids && group->choice.puzzle >= 0)
    harvest->family = group->members[group->choice.puzzle].family;
  return children;
}

/* To keep the order, a level's records leave only with those of all the levels around it. */
void stream_take(Stream *stream, Harvest *harvest, bool damaged) {
  const Tree *tree = &harvest->tree;
  Setting setting = {0};
  size_t find_count = 0;
  Habit habit = harvest->habit; /* what is left for later must not shape it yet */
  harvest_begin(harvest);
  if (!damaged && tree->node_count < stream->retry_at)
    return;
  for (int level = 0; level < tree->depth && enter(harvest, level, &setting); level++) {
    const Node *node = tree_open_node(tree, level);
    Group group = harvest_group(harvest, node, &setting);
    const bool collection = group_is_collection(&group),
               ready = is_ready(harvest, &group, level, collection);
    if (group_find_rule(&group, harvest->values.dialect, true).length ||
        (!collection && !ready && group.grids && group.choice.puzzle >= 0 &&
         may_be_one_record(&group, level, damaged)))
      break;
    if (group.notation == NOTATION_XML && !damaged)
      hold_back_last(stream, harvest, &group);
    /* Other data stays, as it may name the columns or state rules. */
    const bool has_records =
        group.grids || (node->kind == NODE_LIST && (node->cut || group.wholes));
    group.count = has_records ? group.count : 0;
    stream->taken[level] = keep_members(harvest, &group);
    if (has_records && (ready || damaged)) {
      stream->taken_levels = damaged ? 0 : level + 1;
      find_count = harvest->find_count;
      habit = harvest->habit;
    }
  }
  harvest->find_count = find_count;
  harvest->habit = habit;
  stream->retry_at = next_retry(tree);
}

void stream_forget(Stream *stream, Tree *tree) {
  for (; stream->taken_levels; stream->retry_at = next_retry(tree)) {
    const int level = --stream->taken_levels;
    tree_forget(tree, level, stream->taken[level]);
  }
}
