#include "text/json_memory.h"

/* A block's size stands in the grain before it. */
static size_t *head_of(void *block) {
  return block ? (size_t *)((char *)block - ARENA_GRAIN) : NULL;
}

static void *resize(void *context, void *block, size_t bytes) {
  JsonMemory *memory = context;
  size_t *head = head_of(block);
  head = arena_resize(&memory->arena, head, head ? *head : 0, bytes + ARENA_GRAIN);
  if (!head)
    longjmp(memory->escape, 1);
  *head = bytes + ARENA_GRAIN;
  return (char *)head + ARENA_GRAIN;
}

static void *allocate(void *context, size_t bytes) { return resize(context, NULL, bytes); }

static void release(void *context, void *block) {
  if (block)
    arena_release(&((JsonMemory *)context)->arena, head_of(block), *head_of(block));
}

yajl_alloc_funcs json_allocator(JsonMemory *memory) {
  return (yajl_alloc_funcs){allocate, resize, release, memory};
}
