/* Taking records out of a tree that is still growing.
 *
 * Anything up to 1 MiB may be one record, whose last field can change the meaning of its first. So
 * only the outermost list, and OpenSudoku's games, leave sooner. Bare grids under a name never do,
 * as their solutions may follow. */
#ifndef MINCLUE_FORMAT_READ_STREAM_H
#define MINCLUE_FORMAT_READ_STREAM_H

#include "format/read/harvest.h"

/* All zeroes at the start of a tree. */
typedef struct {
  uint32_t taken[MAX_NESTING + 1]; /* by level: the children that have been dealt with */
  int taken_levels;
  size_t retry_at;  /* a count of nodes */
  bool interleaved; /* solutions have stood among the records of XML */
} Stream;

/* Replaces the finds with the records that need not wait; after damage, with all that are whole. */
void stream_take(Stream *stream, Harvest *harvest, bool damaged);
/* Drops what that took from the tree. */
void stream_forget(Stream *stream, Tree *tree);
/* What it takes to hold the tree, and to look through it. */
size_t stream_memory(const Harvest *harvest);

#endif
