#include "text/tree.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/error.h"

bool tree_begin(Tree *tree, Source *source, Place place) {
  tree->source = source;
  tree->node_count = tree->byte_count = 0;
  tree->depth = 0;
  tree->named = false;
  return tree_open(tree, NODE_LIST, place);
}

void tree_release(Tree *tree) {
  free(tree->nodes);
  free(tree->bytes);
}

static bool store(Tree *tree, Text text) {
  if (!ARRAY_RESERVE(tree->bytes, tree->byte_capacity, tree->byte_count + text.length + 1))
    return source_fail_memory(tree->source);
  if (text.length)
    memcpy(tree->bytes + tree->byte_count, text.bytes, text.length);
  tree->byte_count += text.length;
  return true;
}

bool tree_name(Tree *tree, Text name, uint64_t offset) {
  tree->name_offset = offset;
  tree->name_length = (uint32_t)name.length;
  tree->named = true;
  return store(tree, name);
}

static bool push(Tree *tree, NodeKind kind, Place place, Text text) {
  if (tree->node_count == UINT32_MAX ||
      !ARRAY_RESERVE(tree->nodes, tree->node_capacity, tree->node_count + 1))
    return source_fail_memory(tree->source);
  const uint32_t name_length = tree->named ? tree->name_length : 0;
  tree->nodes[tree->node_count++] =
      (Node){.span = {place.offset, place.offset},
             .line = place.line,
             .stored = tree->byte_count - name_length,
             .column = place.column < UINT32_MAX ? (uint32_t)place.column : 0,
             .name_length = name_length,
             .length = (uint32_t)text.length,
             .lead = tree->named ? (uint32_t)(place.offset - tree->name_offset) : 0,
             .size = 1,
             .kind = kind};
  tree->named = false;
  return store(tree, text);
}

static void finish(Tree *tree, size_t index, uint64_t end) {
  tree->nodes[index].span.end = end;
  if (!tree->depth)
    return;
  Node *parent = tree_open_node(tree, tree->depth - 1);
  parent->size += tree->nodes[index].size;
  parent->count++;
}

bool tree_add(Tree *tree, NodeKind kind, Place place, uint64_t end, Text text) {
  if (!tree_check_length(tree, place, place.offset + text.length) || !push(tree, kind, place, text))
    return false;
  finish(tree, tree->node_count - 1, end);
  return true;
}

bool tree_open(Tree *tree, NodeKind kind, Place place) {
  if (tree->depth > MAX_NESTING)
    return SOURCE_FAIL(tree->source, place.line, place.column, "nesting is over the limit of %d",
                       MAX_NESTING);
  if (!push(tree, kind, place, (Text){0}))
    return false;
  tree->open[tree->depth++] = tree->node_count - 1;
  return true;
}

void tree_close(Tree *tree, uint64_t end) { finish(tree, tree->open[--tree->depth], end); }

void tree_forget(Tree *tree, int level, uint32_t count) {
  Node *parent = tree_open_node(tree, level), *first = parent + 1, *rest = first;
  const Node *end = tree->nodes + tree->node_count;
  parent->cut = true;
  if (!count)
    return;
  for (parent->count -= count; count; count--)
    rest += rest->size;
  const size_t kept =
      rest < end ? rest->stored : tree->byte_count - (tree->named ? tree->name_length : 0);
  const size_t nodes = (size_t)(rest - first), bytes = kept - first->stored;
  memmove(tree->bytes + first->stored, tree->bytes + kept, tree->byte_count - kept);
  for (; rest < end; first++, rest++) {
    *first = *rest;
    first->stored -= bytes;
  }
  parent->size -= (uint32_t)nodes;
  tree->node_count -= nodes;
  tree->byte_count -= bytes;
  for (int inner = level + 1; inner < tree->depth; inner++)
    tree->open[inner] -= nodes;
}

bool tree_check_length(Tree *tree, Place place, uint64_t end) {
  return end - place.offset <= MAX_TEXT_BYTES ||
         SOURCE_FAIL(tree->source, place.line, place.column,
                     "this value is over the limit of 1 MiB");
}

size_t tree_memory(const Tree *tree) {
  return tree->node_count * sizeof(Node) + tree->byte_count + span_length(tree->source->held);
}

const Node *node_find(const Tree *tree, const Node *object, const char *name) {
  const Text wanted = {name, strlen(name)};
  EACH_CHILD (field, object) {
    if (!text_compare(node_name(tree, field), wanted))
      return field;
  }
  return NULL;
}
