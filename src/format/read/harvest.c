#include "format/read/harvest.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "text/vocabulary.h"

/* A tree of more nodes is looked through only as often as it grows by a quarter. */
enum { SMALL_TREE = 8192 };

void harvest_release(Harvest *harvest) {
  tree_release(&harvest->tree);
  free(harvest->finds);
  free(harvest->fields);
  free(harvest->members);
  free(harvest->values.glyphs);
  free(harvest->made);
}

size_t harvest_memory(const Harvest *harvest) {
  size_t members = harvest->find_capacity;
  for (int level = 0; level < harvest->tree.depth; level++) {
    const size_t count = tree_open_node(&harvest->tree, level)->count;
    members = count > members ? count : members;
  }
  return tree_memory(&harvest->tree) + members * (sizeof(Find) + sizeof(Field) + sizeof(Member));
}

static void add_pick(Harvest *harvest, const Node *node, Content content) {
  if (ARRAY_RESERVE(harvest->finds, harvest->find_capacity, harvest->find_count + 1))
    harvest->finds[harvest->find_count++] =
        (Find){node, .record = node, .line = node->line, .content = (uint8_t)content};
  else
    source_fail_memory(harvest->tree.source);
}

static Field gather(Harvest *harvest, const Node *node, Setting setting);

static void gather_member(Harvest *harvest, const Group *group, Member member, const Node *header) {
  const Meaning meaning = name_meaning(&harvest->meanings, harvest->values.dialect, member.name);
  Role role = meaning.role;
  if (!role && group->notation == NOTATION_XML && member.node->kind == NODE_WORD &&
      vocabulary_has("data ", member.name))
    role = ROLE_BOARD; /* OpenSudoku's */
  const size_t top = harvest->member_count;
  member.family = meaning.family;
  member.may_state_rule = meaning.may_state_rule;
  member.first = harvest->find_count;
  const bool row = !group->keyed && group->notation == NOTATION_LISTS &&
                   (group->node != harvest->tree.nodes || group->setting.row);
  Field field = gather(
      harvest, member.node,
      (Setting){meaning.output && !role ? ROLE_SOLUTION
                : role || member.family ? role
                                        : group->setting.role,
                row,
                group->node != harvest->tree.nodes && (group->setting.row || group->setting.in_row),
                header});
  if (!(member.count = harvest->find_count - member.first))
    return;
  if (!ARRAY_RESERVE(harvest->fields, harvest->field_capacity, top + 1) ||
      !ARRAY_RESERVE(harvest->members, harvest->member_capacity, top + 1)) {
    source_fail_memory(harvest->tree.source);
    return;
  }
  for (size_t i = member.first; role == ROLE_CHOSEN && i < harvest->find_count; i++)
    harvest->finds[i].chosen = true;
  const bool damaged_grid =
      field.content == HOLDS_PUZZLE && member.count == 1 && !harvest->finds[member.first].whole;
  if (meaning.output && !role && (field.content == HOLDS_SOLVED || damaged_grid))
    role = ROLE_SOLUTION;
  field.role = harvest->finds[member.first].chosen ? ROLE_CHOSEN : role;
  harvest->fields[top] = field;
  harvest->members[harvest->member_count++] = member;
}

static uint32_t key_of(const Group *group, int member) {
  return 1 + (group->members[member].family ? group->members[member].family : (uint32_t)member);
}

/* Records repeat their layout. So one that has lost its puzzle must not pass on the strength of
 * another grid, nor one whose solution is damaged for having none. */
static void apply_habit(const Harvest *harvest, Group *group) {
  int puzzle = -1, solution = -1;
  for (int i = 0; i < group->count; i++) {
    puzzle = key_of(group, i) == harvest->habit.puzzle ? i : puzzle;
    solution = key_of(group, i) == harvest->habit.solution ? i : solution;
  }
  if (puzzle >= 0 && !field_has_grid(&group->fields[puzzle]) &&
      group->fields[puzzle].role < ROLE_CHOSEN)
    group->fields[puzzle] = (Field){.role = ROLE_GRID, .content = HOLDS_NOTHING};
  if (solution < 0 || puzzle == solution || group->members[solution].count > 1)
    return;
  Field *field = &group->fields[solution];
  group->lost = puzzle < 0 && group->keyed && group->grids == 1 && field->content == HOLDS_SOLVED &&
                field->role != ROLE_CHOSEN;
  if (puzzle >= 0 && !field->role && group->fields[puzzle].content == HOLDS_PUZZLE &&
      (field->content == HOLDS_PUZZLE ||
       (field->content == HOLDS_OTHER &&
        value_may_hide_board(group->tree, group->members[solution].node, 5))))
    field->role = ROLE_SOLUTION;
}

static void form_habit(Harvest *harvest, const Group *group) {
  const Choice choice = group->choice;
  if (group->fields[choice.puzzle].content != HOLDS_PUZZLE || group->count < 2 ||
      group->members[choice.puzzle].count > 1 || group->wholes || choice.rival >= 0)
    return;
  const uint32_t key = key_of(group, choice.puzzle),
                 kept = key == harvest->habit.puzzle ? harvest->habit.solution : 0;
  harvest->habit = (Habit){key, choice.solution < 0 ? kept : key_of(group, choice.solution)};
}

/* XML may put a prefix before a name, or give it as in <field name="puzzle">. */
static Text name_of(const Harvest *harvest, const Node *node) {
  Text name = node_name(&harvest->tree, node);
  const char *colon =
      harvest->notation == NOTATION_XML ? memchr(name.bytes, ':', name.length) : NULL;
  if (colon)
    name = (Text){colon + 1, name.length - (size_t)(colon + 1 - name.bytes)};
  const bool field = harvest->notation == NOTATION_XML && node->count &&
                     vocabulary_has("name ", node_name(&harvest->tree, node + 1)) &&
                     vocabulary_has("field column property ", name);
  return field ? node_text(&harvest->tree, node + 1) : name;
}

/* Gathers the closed children, and applies the one rule. The group lasts until the next is made.
 * The setting's header becomes the one for the node's own children. */
static Group make_group(Harvest *harvest, const Node *node, Setting *setting) {
  const Tree *tree = &harvest->tree;
  const bool list = node->kind == NODE_LIST, in_row = harvest->notation == NOTATION_ROW;
  const Node *heading =
      list && setting->row && setting->header && setting->header->count == node->count
          ? setting->header + 1
          : NULL;
  Group group = {tree,     harvest->notation,         node,
                 *setting, .keyed = !list || heading, .first = harvest->find_count};
  const size_t base = harvest->member_count;
  setting->header = list && !setting->row ? setting->header : NULL;
  EACH_CHILD (child, node) {
    if (!list && child->kind == NODE_LIST && child->size == child->count + 1 &&
        vocabulary_has("columns fields header headers ", node_name(tree, child)))
      setting->header = child;
  }
  EACH_CHILD (child, node) {
    const Text name = heading ? node_text(tree, heading++) : name_of(harvest, child);
    group.keyed |= name.length > 0;
    gather_member(harvest, &group, (Member){.node = child, .name = name}, setting->header);
  }
  group.count = (int)(harvest->member_count - base);
  group.fields = group.count ? harvest->fields + base : NULL;
  group.members = group.count ? harvest->members + base : NULL;
  group.finds = harvest->finds;
  harvest->member_count = base;
  for (int i = 0; i < group.count; i++) {
    group.grids += field_has_grid(&group.fields[i]);
    group.wholes += group_finds(&group, i)->whole;
  }
  if (group.grids && !group.wholes && !node->cut && (setting->row || group.keyed) &&
      (node != tree->nodes || in_row))
    apply_habit(harvest, &group);
  group.choice = fields_choose(group.fields, group.count, in_row && !group.keyed);
  return group;
}

static void keep_members(Harvest *harvest, Group *group) {
  const int chosen = group->choice.puzzle;
  const uint32_t family = chosen < 0 ? harvest->family : group->members[chosen].family;
  harvest->find_count = group_keep_members(group, family);
}

/* A record's text is that of the outermost value which holds no other. An XML record stays inside
 * its document, and a saved game inside its folder. */
static void widen(const Harvest *harvest, const Group *group, Find *find) {
  const Node *node = group->node;
  const bool xml = group->notation == NOTATION_XML, paired = find->table == node;
  const bool own = find->record == find->puzzle && !node_is_nested(find->puzzle);
  if (xml && !own && !paired &&
      (node <= harvest->tree.nodes + 1 || find->puzzle->kind == NODE_WORD))
    return;
  if (span_length(node->span) > MAX_TEXT_BYTES) {
    finds_mark(find, group->keyed && find->record == find->puzzle, FLAW_TOO_LONG, (Text){0});
    return;
  }
  find->line = !xml || (own && find->puzzle->kind == NODE_WORD) ? node->line : find->line;
  find->record = node;
  find->answer = find->table = NULL;
}

/* A run is one of puzzles or of solutions by its majority. */
static Field sum_up(const Harvest *harvest, const Group *group) {
  Field sum = group->choice.puzzle < 0 ? (Field){0} : group->fields[group->choice.puzzle];
  size_t solved = 0, grids = 0;
  for (size_t i = group->first; i < harvest->find_count; i++) {
    solved += harvest->finds[i].content == HOLDS_SOLVED;
    grids += harvest->finds[i].content >= HOLDS_PUZZLE;
  }
  for (int i = 0; i < group->count && grids > 1; i++)
    sum.digest = 33 * sum.digest + group->fields[i].digest;
  sum.content = harvest->find_count == group->first + 1 ? harvest->finds[group->first].content
                : !grids                                ? HOLDS_OTHER
                : 2 * solved >= grids                   ? HOLDS_SOLVED
                                                        : HOLDS_PUZZLE;
  return sum;
}

static Field gather_group(Harvest *harvest, const Node *node, Setting setting) {
  Group group = make_group(harvest, node, &setting);
  const bool collection = group_is_collection(&group);
  const int chosen = group.choice.puzzle;
  if (!collection && chosen < 0) {
    int empty = 0;
    while (empty < group.count && group.fields[empty].content == HOLDS_NOTHING)
      empty++;
    const Field field = {.content = empty == group.count ? HOLDS_NOTHING : HOLDS_OTHER};
    harvest->find_count = group.first;
    add_pick(harvest, node, field.content);
    return field;
  }
  const Text rule = group.grids || node->cut
                        ? group_find_rule(&group, harvest->values.dialect, collection)
                        : (Text){0};
  if (!collection && (setting.row || group.keyed))
    form_habit(harvest, &group);
  if (collection)
    keep_members(harvest, &group);
  else
    harvest->find_count = group_keep_record(&group);
  for (size_t i = group.first; rule.length && i < harvest->find_count; i++) {
    harvest->finds[i].flaw = FLAW_NONE;
    finds_mark(&harvest->finds[i], 1, FLAW_RULES, rule);
  }
  if (rule.length && node->cut) {
    const size_t late = harvest->find_count;
    add_pick(harvest, node, HOLDS_PUZZLE);
    finds_mark(harvest->finds + late, harvest->find_count - late, FLAW_LATE_RULES, rule);
  }
  if (harvest->find_count == group.first + 1 && !node->cut)
    widen(harvest, &group, &harvest->finds[group.first]);
  return sum_up(harvest, &group);
}

static Field gather(Harvest *harvest, const Node *node, Setting setting) {
  const Field field = node == harvest->tree.nodes
                          ? (Field){0}
                          : value_judge(&harvest->values, node, setting.role, &harvest->draft);
  if (!field_has_grid(&field) && (node->count || node->cut))
    return gather_group(harvest, node, setting);
  add_pick(harvest, node, field.content);
  return field;
}

static void begin(Harvest *harvest) {
  harvest->find_count = harvest->delivered = 0;
  harvest->taken_levels = 0;
  harvest->values.tree = &harvest->tree;
  harvest->values.bare_text = harvest->notation == NOTATION_XML;
}

void harvest_all(Harvest *harvest, bool alone) {
  begin(harvest);
  harvest->retry_at = 0;
  gather(harvest, harvest->tree.nodes, (Setting){.row = !alone});
}

/* ---- Streaming ----
 *
 * Anything up to 1 MiB may be one record, whose last field can change the meaning of its first.
 * So only the outermost list, and OpenSudoku's games, leave sooner. Bare grids under a name never
 * do, as their solutions may follow. */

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
static void hold_back_last(Harvest *harvest, Group *group) {
  int first = 0, last = group->count - 1;
  for (int i = 0; i < group->count; i++)
    harvest->interleaved |= group->fields[i].role == ROLE_SOLUTION;
  while (first < last && !field_has_grid(&group->fields[first]))
    first++;
  while (last > first && group->members[last].family != group->members[first].family)
    last--;
  if (group->grids && (!group->wholes || harvest->interleaved) && group->members[last].count == 1) {
    harvest->find_count = group->members[last].first;
    group->count = last;
  }
}

void harvest_open(Harvest *harvest, bool damaged) {
  Tree *tree = &harvest->tree;
  Setting setting = {0};
  size_t ready_count = 0;
  Habit habit = harvest->habit; /* what is left for later must not shape it yet */
  begin(harvest);
  if (!damaged && tree->node_count < harvest->retry_at)
    return;
  for (int level = 0; level < tree->depth; level++) {
    const Node *node = tree_open_node(tree, level);
    const Text name = name_of(harvest, node);
    const Meaning meaning = name_meaning(&harvest->meanings, harvest->values.dialect, name);
    const Role role = meaning.role;
    setting.role = role || node->name_length ? role : setting.role;
    setting.in_row |= setting.row;
    setting.row = level > 1 && tree_open_node(tree, level - 1)->kind == NODE_LIST;
    if (role == ROLE_SOLUTION ||
        (meaning.may_state_rule &&
         name_find_rule(harvest->values.dialect, (Box){0, 0}, tree, name, node, false)))
      break;
    Group group = make_group(harvest, node, &setting);
    const bool collection = group_is_collection(&group),
               ready = is_ready(harvest, &group, level, collection);
    const int chosen = group.choice.puzzle;
    /* What may be the start of one record is left whole. */
    const bool solved = chosen >= 0 && group.fields[chosen].content == HOLDS_SOLVED && !damaged;
    const bool lone = chosen >= 0 && group.members[chosen].count == 1 &&
                      !group_finds(&group, chosen)->whole &&
                      !(level == 1 && (group.notation == NOTATION_XML || node->kind == NODE_LIST));
    if (group_find_rule(&group, harvest->values.dialect, true).length ||
        (group.grids && !collection && !ready &&
         (lone || solved || (group.choice.solution >= 0 && !damaged))))
      break;
    if (group.notation == NOTATION_XML && !damaged)
      hold_back_last(harvest, &group);
    const bool bears = group.grids || (node->kind == NODE_LIST && (node->cut || group.wholes));
    const Node *end = !bears        ? node + 1
                      : group.count ? group.members[group.count - 1].node + 1
                                    : node + 1;
    harvest->taken[level] = 0;
    for (const Node *child = node + 1; child < end; child += child->size)
      harvest->taken[level]++;
    group.count *= bears;
    keep_members(harvest, &group);
    harvest->family =
        bears && chosen >= 0 && group.keyed ? group.members[chosen].family : harvest->family;
    if (bears && (ready || damaged)) {
      harvest->taken_levels = level + 1;
      ready_count = harvest->find_count;
      habit = harvest->habit;
    }
  }
  harvest->find_count = ready_count;
  harvest->habit = habit;
  harvest->retry_at =
      !ready_count && tree->node_count > SMALL_TREE ? tree->node_count + tree->node_count / 4 : 0;
}

void harvest_forget(Harvest *harvest) {
  Tree *tree = &harvest->tree;
  if (!harvest->taken_levels)
    return;
  while (harvest->taken_levels--)
    tree_forget(tree, harvest->taken_levels, harvest->taken[harvest->taken_levels]);
  harvest->taken_levels = 0;
  harvest->retry_at = tree->node_count > SMALL_TREE ? tree->node_count + tree->node_count / 4 : 0;
}
