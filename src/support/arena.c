#include "support/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { SLAB_BYTES = 32 << 10 };

/* Stands before each block that comes from malloc. */
typedef struct ArenaLink {
  alignas(max_align_t) struct ArenaLink *next;
  struct ArenaLink **origin; /* the pointer that leads here */
} ArenaLink;

static size_t grains(size_t bytes) { return bytes ? (bytes + ARENA_GRAIN - 1) / ARENA_GRAIN : 1; }

static void *attach(ArenaLink *link) {
  *link->origin = link;
  if (link->next)
    link->next->origin = &link->next;
  return link + 1;
}

static void *allocate_large(Arena *arena, size_t bytes) {
  ArenaLink *link = malloc(sizeof *link + bytes);
  if (!link)
    return NULL;
  *link = (ArenaLink){arena->blocks, &arena->blocks};
  return attach(link);
}

void *arena_allocate(Arena *arena, size_t bytes) {
  if (bytes > ARENA_SMALL_BYTES)
    return allocate_large(arena, bytes);
  void **recycled = arena->recycled[grains(bytes)];
  if (recycled) {
    arena->recycled[grains(bytes)] = *recycled;
    return recycled;
  }
  const size_t rounded = grains(bytes) * ARENA_GRAIN;
  if (arena->unused_bytes < rounded) {
    char *slab = allocate_large(arena, SLAB_BYTES);
    if (!slab)
      return NULL;
    arena->unused = slab;
    arena->unused_bytes = SLAB_BYTES;
  }
  arena->unused += rounded;
  arena->unused_bytes -= rounded;
  return arena->unused - rounded;
}

void arena_release(Arena *arena, void *block, size_t bytes) {
  if (!block)
    return;
  if (bytes <= ARENA_SMALL_BYTES) {
    *(void **)block = arena->recycled[grains(bytes)];
    arena->recycled[grains(bytes)] = block;
    return;
  }
  ArenaLink *link = (ArenaLink *)block - 1;
  *link->origin = link->next;
  if (link->next)
    link->next->origin = link->origin;
  free(link);
}

void *arena_resize(Arena *arena, void *block, size_t old_bytes, size_t new_bytes) {
  if (old_bytes > ARENA_SMALL_BYTES && new_bytes > ARENA_SMALL_BYTES) {
    ArenaLink *link = realloc((ArenaLink *)block - 1, sizeof *link + new_bytes);
    return link ? attach(link) : NULL;
  }
  void *moved = arena_allocate(arena, new_bytes);
  if (moved && block) {
    memcpy(moved, block, old_bytes < new_bytes ? old_bytes : new_bytes);
    arena_release(arena, block, old_bytes);
  }
  return moved;
}

void arena_free(Arena *arena) {
  for (ArenaLink *link = arena->blocks, *next; link; link = next) {
    next = link->next;
    free(link);
  }
  *arena = (Arena){0};
}
