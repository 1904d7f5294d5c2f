/* An allocator that can release all its blocks at once, whatever state their user is in. Small
 * blocks are cut from slabs, which keeps a solver's clauses close together. */
#ifndef MINCLUE_SUPPORT_ARENA_H
#define MINCLUE_SUPPORT_ARENA_H

#include <stddef.h>

enum { ARENA_GRAIN = 16, ARENA_SMALL_BYTES = 512 };

/* All zeroes is an empty arena. */
typedef struct {
  struct ArenaLink *blocks; /* slabs and large blocks */
  char *unused;             /* the rest of the newest slab */
  size_t unused_bytes;
  void
      *recycled[ARENA_SMALL_BYTES / ARENA_GRAIN + 1]; /* a list of free blocks, by size in grains */
} Arena;

/* These two return NULL when memory runs out. Callers remember each block's size. */
void *arena_allocate(Arena *arena, size_t bytes);
void *arena_resize(Arena *arena, void *block, size_t old_bytes, size_t new_bytes);
void arena_release(Arena *arena, void *block, size_t bytes);
void arena_free(Arena *arena);

#endif
