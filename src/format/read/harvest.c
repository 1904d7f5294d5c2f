#include "format/read/harvest.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/derived.h"
#include "format/read/statements.h"
#include "support/array.h"
#include "text/vocabulary.h"

void harvest_release(Harvest *harvest) {
  tree_release(&harvest->tree);
  free(harvest->finds);
  free(harvest->fields);
  free(harvest->members);
  free(harvest->values.glyphs);
  free(harvest->made);
  book_release(&harvest->draft.book);
}

static void add_find(Harvest *harvest, const Node *node, Content content) {
  if (ARRAY_RESERVE(harvest->finds, harvest->find_capacity, harvest->find_count + 1))
    harvest->finds[harvest->find_count++] =
        (Find){node, .record = node, .line = node->line, .content = (uint8_t)content};
  else
    source_fail_memory(harvest->tree.source);
}

static Field gather(Harvest *harvest, const Node *node, Setting setting);

static Setting setting_of(const Group *group, Meaning meaning, Role role, const Node *header) {
  /* The first node is only the line, or the row, that the values stand in. */
  const bool top = group->node == group->tree->nodes;
  Setting setting = {.role = role, .header = header};
  if (!role)
    setting.role = meaning.output   ? ROLE_SOLUTION
                   : meaning.family ? ROLE_NONE
                                    : group->setting.role;
  setting.row = !group->keyed && group->notation == NOTATION_LISTS && (!top || group->setting.row);
  setting.in_row = !top && (group->setting.row || group->setting.in_row);
  return setting;
}

static void gather_member(Harvest *harvest, const Group *group, Member member, const Node *header) {
  const Meaning meaning = name_meaning(&harvest->meanings, harvest->values.dialect, member.name);
  const bool attribute = group->notation == NOTATION_XML && member.node->kind == NODE_WORD;
  Role role = meaning.role;
  if (!role && attribute && vocabulary_has("data ", member.name))
    role = ROLE_BOARD; /* OpenSudoku's */
  const size_t top = harvest->member_count;
  member.family = meaning.family;
  member.may_state_rule = meaning.may_state_rule;
  member.derived = !role && derived_is_named(group, &member);
  member.first = harvest->find_count;
  Field field = gather(harvest, member.node, setting_of(group, meaning, role, header));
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

/* A prefix, or as in <field name="puzzle">. */
Text harvest_name(const Harvest *harvest, const Node *node) {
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

Group harvest_group(Harvest *harvest, const Node *node, Setting *setting) {
  const Tree *tree = &harvest->tree;
  const bool list = node->kind == NODE_LIST, in_row = harvest->notation == NOTATION_ROW;
  const Node *heading =
      list && setting->row && setting->header && setting->header->count == node->count
          ? setting->header + 1
          : NULL;
  Group group = {.tree = tree,
                 .notation = harvest->notation,
                 .node = node,
                 .setting = *setting,
                 .header = heading ? setting->header : NULL,
                 .keyed = !list || heading,
                 .first = harvest->find_count};
  const size_t base = harvest->member_count;
  setting->header = list && !setting->row ? setting->header : NULL;
  EACH_CHILD (child, node) {
    if (!list && child->kind == NODE_LIST && child->size == child->count + 1 &&
        vocabulary_has("columns fields header headers ", node_name(tree, child)))
      setting->header = child;
  }
  EACH_CHILD (child, node) {
    const Text name = heading ? node_text(tree, heading++) : harvest_name(harvest, child);
    group.keyed |= name.length > 0;
    if (child != setting->statements)
      gather_member(harvest, &group, (Member){.node = child, .name = name}, setting->header);
  }
  group.count = (int)(harvest->member_count - base);
  group.fields = group.count ? harvest->fields + base : NULL;
  group.members = group.count ? harvest->members + base : NULL;
  group.finds = harvest->finds;
  harvest->member_count = base;
  derived_mute(&group);
  for (int i = 0; i < group.count; i++) {
    group.grids += field_has_grid(&group.fields[i]);
    group.wholes += group_finds(&group, i)->whole;
  }
  if (group.grids && !group.wholes && !node->cut && (setting->row || group.keyed) &&
      (node != tree->nodes || in_row))
    habit_apply(harvest->habit, &group);
  group.choice = fields_choose(group.fields, group.count, in_row && !group.keyed);
  return group;
}

void harvest_keep_members(Harvest *harvest, Group *group) {
  const int chosen = group->choice.puzzle;
  const uint32_t family =
      group->members && chosen >= 0 ? group->members[chosen].family : harvest->family;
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
  find->row = group->header ? node : find->row;
  find->header = group->header ? group->header : find->header;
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
  sum.rules = harvest->find_count == group->first + 1 ? sum.rules : 0;
  sum.content = harvest->find_count == group->first + 1 ? harvest->finds[group->first].content
                : !grids                                ? HOLDS_OTHER
                : 2 * solved >= grids                   ? HOLDS_SOLVED
                                                        : HOLDS_PUZZLE;
  return sum;
}

/* Gives statements to the one board beside them. Were they those of several, each one's text would
 * lack them. Returns the name of a rule that is left unread. */
static Text settle_rules(const Group *group, const Dialect *dialect, bool collection) {
  if (!group->grids && !group->node->cut)
    return (Text){0};
  const Text rule = group_find_rule(group, dialect, collection);
  const Node *list = group->setting.statements;
  Find *find = collection || !group->members ? NULL : group_finds(group, group->choice.puzzle);
  if (list && find && group->members[group->choice.puzzle].count == 1 && !find->statements) {
    find->statements = list;
    find->side = (uint8_t)dialect->side;
    group->fields[group->choice.puzzle].rules |= FIELD_HAS_RULES;
  } else if (list && name_find_rule(dialect, (Box){0, 0}, group->tree, node_name(group->tree, list),
                                    list, false)) {
    return node_name(group->tree, list);
  }
  return rule;
}

static Field gather_group(Harvest *harvest, const Node *node, Setting setting) {
  Group group = harvest_group(harvest, node, &setting);
  const bool collection = group_is_collection(&group);
  const int chosen = group.choice.puzzle;
  if (!collection && chosen < 0) {
    int empty = 0;
    while (empty < group.count && group.fields[empty].content == HOLDS_NOTHING)
      empty++;
    const Field field = {.content = empty == group.count ? HOLDS_NOTHING : HOLDS_OTHER};
    harvest->find_count = group.first;
    add_find(harvest, node, field.content);
    return field;
  }
  const Text rule = settle_rules(&group, harvest->values.dialect, collection);
  if (!collection && (setting.row || group.keyed))
    habit_form(&harvest->habit, &group);
  if (collection)
    harvest_keep_members(harvest, &group);
  else
    harvest->find_count = group_keep_record(&group);
  for (size_t i = group.first; rule.length && i < harvest->find_count; i++) {
    harvest->finds[i].flaw = FLAW_NONE;
    finds_mark(&harvest->finds[i], 1, FLAW_RULES, rule);
  }
  if (rule.length && node->cut) {
    const size_t late = harvest->find_count;
    add_find(harvest, node, HOLDS_PUZZLE);
    finds_mark(harvest->finds + late, harvest->find_count - late, FLAW_LATE_RULES, rule);
  }
  if (harvest->find_count == group.first + 1 && !node->cut)
    widen(harvest, &group, &harvest->finds[group.first]);
  return sum_up(harvest, &group);
}

static Field gather_with_statements(Harvest *harvest, const Node *node, Setting setting) {
  const Dialect *dialect = harvest->values.dialect;
  const Dialect sized =
      dialect_sized(dialect, statements_side(dialect, &harvest->tree, node, setting.statements));
  harvest->values.dialect = &sized;
  const Field field = gather_group(harvest, node, setting);
  harvest->values.dialect = dialect;
  return field;
}

static Field gather(Harvest *harvest, const Node *node, Setting setting) {
  const Field field = node == harvest->tree.nodes
                          ? (Field){0}
                          : value_judge(&harvest->values, node, setting.role, &harvest->draft);
  if (!field_has_grid(&field) && (node->count || node->cut)) {
    if (harvest->notation == NOTATION_LISTS)
      setting.statements = statements_find(&harvest->tree, node);
    return (setting.statements ? gather_with_statements : gather_group)(harvest, node, setting);
  }
  add_find(harvest, node, field.content);
  return field;
}

void harvest_begin(Harvest *harvest) {
  harvest->find_count = harvest->delivered = 0;
  harvest->values.tree = &harvest->tree;
  harvest->values.bare_text = harvest->notation == NOTATION_XML;
}

void harvest_all(Harvest *harvest, bool alone) {
  harvest_begin(harvest);
  gather(harvest, harvest->tree.nodes, (Setting){.row = !alone});
}
