/* A run of consecutive records, copied out of the reader, and their outcomes. */
#ifndef MINCLUE_BATCH_CHUNK_H
#define MINCLUE_BATCH_CHUNK_H

#include "batch/searches.h"
#include "batch/study.h"

#define NOWHERE UINT32_MAX

enum { CHUNK_FEWEST = 32, CHUNK_MOST = 1024 };

typedef struct {
  uint64_t line, layout, count;
  /* Places in the chunk's bytes. The last four are NOWHERE for what the entry lacks. */
  uint32_t text, text_length, cells, symbols, canonical, fault, stated, solution;
  minclue_range board_text, solution_text;
  const Rules *rules;
  uint8_t verdict;
  bool complete, wrong_solution;
  bool has_verdict; /* the lanes have given the verdict, though a study may remain */
  bool settled;     /* the outcome is in; set by skimming, and after that by the chunk's user */
  bool deferred;    /* it waits for a full search; set by the chunk's user */
} Entry;

typedef struct Chunk {
  struct Chunk *next;
  minclue_task task;
  size_t count;
  size_t claimed, reported; /* entries before these have found a worker, and have been passed on */
  bool skimmed;
  size_t rules_count, rules_bytes;
  uint8_t *bytes;
  size_t byte_count, byte_capacity;
  Entry entries[CHUNK_MOST];
  const Rules *rules[CHUNK_MOST]; /* references: one for each run of entries that share theirs */
  /* By entry, if the task has them. They stand apart so that other tasks never touch them. */
  union {
    Study studies[CHUNK_MOST];
    Reply replies[CHUNK_MOST];
  };
} Chunk;

static inline uint8_t *chunk_bytes_at(const Chunk *chunk, uint32_t place) {
  return place == NOWHERE ? NULL : chunk->bytes + place;
}

/* NULL when memory runs out. */
Chunk *chunk_new(void);
/* Frees the chunk and all that follow it. */
void chunk_free(Chunk *chunk);
size_t chunk_memory(const Chunk *chunk);

/* Starts over with up to `most` records: fewer, or none, if the input pauses. Any status but
 * MINCLUE_OK ends the input, after the records that were read. */
minclue_status chunk_read(Chunk *chunk, minclue_reader *reader, minclue_task task, size_t most,
                          minclue_error *error);
/* Passes on the outcomes from `reported` up to `end`; false when the callback says so. */
bool chunk_report(const Chunk *chunk, size_t end, bool alone, minclue_outcome_callback *callback,
                  void *context);

#endif
