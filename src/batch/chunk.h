/* A run of consecutive records, copied out of the reader, and their outcomes. */
#ifndef MINCLUE_BATCH_CHUNK_H
#define MINCLUE_BATCH_CHUNK_H

#include "batch/solver.h"

enum { CHUNK_FEWEST = 32, CHUNK_MOST = 1024 };

typedef struct {
  uint64_t line, layout, count;
  /* Places in the chunk's bytes. The last three are NOWHERE for what the entry lacks. */
  uint32_t text, text_length, cells, symbols, fault, stated, solution;
  minclue_range board_text, solution_text;
  const Rules *rules;
  uint8_t verdict;
  bool complete, wrong_solution;
  bool settled; /* the outcome is in; set by chunk_skim, and after that by the chunk's user */
} Entry;

typedef struct Chunk {
  struct Chunk *next;
  size_t count;
  size_t claimed, reported; /* entries before these have found a worker, and have been passed on */
  bool skimmed;
  size_t rules_count, rules_bytes;
  uint8_t *bytes;
  size_t byte_count, byte_capacity;
  Entry entries[CHUNK_MOST];
  const Rules *rules[CHUNK_MOST]; /* references: one for each run of entries that share theirs */
} Chunk;

/* NULL when memory runs out. */
Chunk *chunk_new(void);
/* Frees the chunk and all that follow it. */
void chunk_free(Chunk *chunk);
size_t chunk_memory(const Chunk *chunk);

/* Starts over with up to `most` records: fewer, or none, if the input pauses. Any status but
 * MINCLUE_OK ends the input, after the records that were read. */
minclue_status chunk_read(Chunk *chunk, minclue_reader *reader, minclue_task task, size_t most,
                          minclue_error *error);
/* Settles all that the lanes can finish in a few milliseconds, and returns the steps they took. */
int chunk_skim(Chunk *chunk, Solver *solver, minclue_task task);
/* Works out one entry. Several threads may do so for different entries. */
minclue_status chunk_solve(Chunk *chunk, size_t index, Solver *solver, minclue_task task,
                           const Deadline *deadline, minclue_error *error);
/* Passes on the outcomes from `reported` up to `end`; false when the callback says so. */
bool chunk_report(const Chunk *chunk, size_t end, minclue_task task,
                  minclue_outcome_callback *callback, void *context);

#endif
