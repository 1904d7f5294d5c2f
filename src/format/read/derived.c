#include "format/read/derived.h"

static bool is_derived_name(Text name) {
  return (name.length == strlen("canonical") || name.length == strlen("solution_2")) &&
         (text_is(name, "canonical") || text_is(name, "solution_2"));
}

bool derived_is_named(const Group *group, const Member *member) {
  const Node *node = member->node;
  if (group->keyed)
    return is_derived_name(member->name);
  return node->kind == NODE_OBJECT && node->size == 2 &&
         is_derived_name(node_name(group->tree, node + 1));
}

static bool comes_from(const Group *group, int member, int other) {
  const Field *source = &group->fields[other];
  if (group->members[other].derived)
    return false;
  if (!group->keyed)
    return field_has_grid(source) && group->members[other].node->kind != NODE_OBJECT;
  if (text_is(group->members[member].name, "solution_2"))
    return source->role == ROLE_SOLUTION;
  return field_has_grid(source) && source->role != ROLE_SOLUTION &&
         source->content == group->fields[member].content;
}

void derived_mute(Group *group) {
  for (int member = 0; member < group->count; member++)
    for (int other = 0; group->members[member].derived && other < group->count; other++)
      if (comes_from(group, member, other))
        group->fields[member] = (Field){.content = HOLDS_NOTHING};
}
