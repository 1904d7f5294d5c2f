/* The state of the search by domains, which domains_simd.c explains. */
#ifndef MINCLUE_PROVE_HITTING_STATE_H
#define MINCLUE_PROVE_HITTING_STATE_H

#include <stdalign.h>

#include "prove/hitting/supply.h"
#include "support/processor.h"

enum { TABLE_SLOTS = 512, SPARE_SLOTS = 16 };

/* A bit for each slot of the table. */
typedef struct {
  alignas(64) uint64_t words[TABLE_SLOTS / 64];
} StoredSlots;

/* The sets of the pool that matter most near the current node, the likeliest to matter first. */
typedef struct {
  StoredSlots filled;
  StoredSlots *columns; /* by cell, if it was live at the last build: the sets that hold it */
  uint64_t *rows;       /* by slot: its set, `words` apiece */
  int count;
  int next_replaced;
  uint64_t builds;
} Table;

/* Cells of which the answer holds at least one: `size` of them in Search.members from `start`. */
typedef struct {
  int start, size;
} Domain;

/* How to undo the narrowing of a domain. */
typedef struct {
  int index;
  Domain domain;
} Change;

typedef struct {
  Table table;
  Supply supply;
  const HittingTask *task;
  int words;
  Cells live; /* allowed, and not ruled out by an earlier branch */

  int domain_count;
  Domain domains[MAX_CELLS];
  StoredSlots *touched; /* by domain: the sets that hold one of its cells */
  uint16_t *members;    /* a stack; narrowing a domain only reorders its part */
  size_t member_count, member_capacity;
  Change *changes; /* a stack */
  size_t change_count, change_capacity;

  uint64_t nodes;
  int effort; /* rough nanoseconds that the supply has not heard of */

  int wide_count;
  uint16_t wide[MAX_CELLS + 1]; /* the node being settled: its domains of several cells */
  StoredSlots *narrowed;        /* scratch, by domain */
} Search;

typedef void SearchStep(Search *search);
/* Does the task, given `live` and no domains; the outcome is the supply's result. */
SIMD_DECLARE(SearchStep, domains_search);
/* Chooses the table's sets anew, for the part of the search below the current node. */
SIMD_DECLARE(SearchStep, table_rebuild);

#endif
