#include "batch/chunk.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/reader.h"
#include "rules/board.h"
#include "support/array.h"
#include "support/error.h"
#include "support/options.h"

#define NOWHERE UINT32_MAX

enum {
  FULL_BYTES = 256 << 10,     /* a chunk ends early when its records are long */
  FULL_RULES_BYTES = 1 << 20, /* or have many different rules */
  INPUT_WAIT_MILLISECONDS = 50,
  SYMBOLS_BYTES = MAX_SIDE * SYMBOL_BYTES,
  /* The most that an entry stores beside its text. */
  ENTRY_BYTES = 3 * MAX_CELLS + SYMBOLS_BYTES + sizeof(minclue_error)
};

Chunk *chunk_new(void) {
  Chunk *chunk = malloc(sizeof *chunk);
  if (!chunk)
    return NULL;
  memset(chunk, 0, offsetof(Chunk, entries));
  /* All at once, since growing by steps would leave the heap full of holes. */
  if (ARRAY_RESERVE(chunk->bytes, chunk->byte_capacity, FULL_BYTES + FULL_BYTES / 16))
    return chunk;
  free(chunk);
  return NULL;
}

static void release_rules(Chunk *chunk) {
  while (chunk->rules_count)
    rules_release(chunk->rules[--chunk->rules_count]);
  chunk->rules_bytes = 0;
}

void chunk_free(Chunk *chunk) {
  while (chunk) {
    Chunk *next = chunk->next;
    release_rules(chunk);
    free(chunk->bytes);
    free(chunk);
    chunk = next;
  }
}

size_t chunk_memory(const Chunk *chunk) {
  return sizeof *chunk + chunk->byte_capacity + chunk->rules_bytes;
}

static uint8_t *bytes_at(const Chunk *chunk, uint32_t place) {
  return place == NOWHERE ? NULL : chunk->bytes + place;
}

/* With a constant size the usual case is a few moves, and not a call. */
static void copy_cells(uint8_t *to, const uint8_t *from, const Rules *rules) {
  if (rules->side == 9)
    memcpy(to, from, 81);
  else
    memcpy(to, from, (size_t)rules->cell_count);
}

/* ---- Reading ---- */

static uint32_t set_aside(Chunk *chunk, size_t size) {
  chunk->byte_count += size;
  return (uint32_t)(chunk->byte_count - size);
}

static uint32_t store(Chunk *chunk, const void *source, size_t size) {
  if (size)
    memcpy(chunk->bytes + chunk->byte_count, source, size);
  return set_aside(chunk, size);
}

static uint32_t store_grid(Chunk *chunk, const uint8_t *grid, const Rules *rules) {
  copy_cells(chunk->bytes + chunk->byte_count, grid, rules);
  return set_aside(chunk, (size_t)rules->cell_count);
}

/* Neighbours nearly always have the same symbols, and then share them. */
static uint32_t store_symbols(Chunk *chunk, const minclue_board *board) {
  const Entry *previous = chunk->count ? &chunk->entries[chunk->count - 1] : NULL;
  if (previous && previous->fault == NOWHERE &&
      memcmp(chunk->bytes + previous->symbols, board->symbols, SYMBOLS_BYTES) == 0)
    return previous->symbols;
  return store(chunk, board->symbols, SYMBOLS_BYTES);
}

static bool add_record(Chunk *chunk, const minclue_record *record, minclue_task task) {
  const size_t needed = chunk->byte_count + record->text_length + ENTRY_BYTES;
  if (needed >= NOWHERE || !ARRAY_RESERVE(chunk->bytes, chunk->byte_capacity, needed))
    return false;
  Entry *entry = &chunk->entries[chunk->count];
  *entry = (Entry){.line = record->line,
                   .layout = record->layout,
                   .fault = NOWHERE,
                   .stated = NOWHERE,
                   .solution = NOWHERE};
  entry->text = store(chunk, record->text, record->text_length);
  entry->text_length = (uint32_t)record->text_length;
  entry->board_text = record->board_text;
  entry->solution_text = record->solution_text;
  const minclue_board *board = record->board;
  if (board) {
    if (!chunk->rules_count || chunk->rules[chunk->rules_count - 1] != board->rules) {
      chunk->rules_bytes += board->rules->bytes;
      chunk->rules[chunk->rules_count++] = rules_retain(board->rules);
    }
    entry->rules = board->rules;
    entry->symbols = store_symbols(chunk, board);
    entry->cells = store_grid(chunk, board->cells, board->rules);
    if (record->solution)
      entry->stated = store_grid(chunk, record->solution, board->rules);
    if (record->solution || task == MINCLUE_TASK_SOLVE)
      entry->solution = set_aside(chunk, (size_t)board->rules->cell_count);
  } else {
    entry->fault = store(chunk, record->fault, sizeof *record->fault);
    entry->verdict = MINCLUE_UNREADABLE;
    entry->settled = true;
  }
  chunk->count++;
  return true;
}

minclue_status chunk_read(Chunk *chunk, minclue_reader *reader, minclue_task task, size_t most,
                          minclue_error *error) {
  chunk->count = chunk->claimed = chunk->reported = chunk->byte_count = 0;
  chunk->skimmed = false;
  release_rules(chunk);
  while (chunk->count < most && chunk->byte_count < FULL_BYTES &&
         chunk->rules_bytes < FULL_RULES_BYTES &&
         reader_ready(reader, chunk->count ? 0 : INPUT_WAIT_MILLISECONDS)) {
    const minclue_record *record;
    const minclue_status status = minclue_reader_next(reader, &record, error);
    if (status != MINCLUE_OK)
      return status;
    if (!add_record(chunk, record, task))
      return FAIL_MEMORY(error);
  }
  return MINCLUE_OK;
}

/* ---- Solving ---- */

static Attempt attempt_of(const Chunk *chunk, const Entry *entry) {
  return (Attempt){.rules = entry->rules,
                   .givens = chunk->bytes + entry->cells,
                   .solution = bytes_at(chunk, entry->solution)};
}

static void conclude(const Chunk *chunk, Entry *entry, const Solver *solver, minclue_task task,
                     const Attempt *attempt) {
  minclue_outcome outcome;
  solver_conclude(solver, task, attempt, bytes_at(chunk, entry->stated), &outcome);
  entry->verdict = (uint8_t)outcome.verdict;
  entry->count = outcome.count;
  entry->complete = outcome.complete;
  entry->wrong_solution = outcome.wrong_solution;
}

static bool suits_lanes(const Entry *entry) {
  return !entry->settled && entry->rules->traits.classic;
}

/* Whatever fails here for lack of memory stays unsettled, and fails again in chunk_solve. */
int chunk_skim(Chunk *chunk, Solver *solver, minclue_task task) {
  if (solver->options->engine != MINCLUE_ENGINE_AUTO || !solver_lanes(solver))
    return 0;
  LaneJob jobs[CHUNK_MOST];
  LanePlan plan = solver_plan(solver, task);
  plan.jobs = jobs;
  Entry *const end = chunk->entries + chunk->count;
  for (const Entry *entry = chunk->entries; entry < end; entry++)
    if (suits_lanes(entry))
      jobs[plan.job_count++] = (LaneJob){.givens = chunk->bytes + entry->cells,
                                         .solution = bytes_at(chunk, entry->solution)};
  lane_solver_start(solver->lanes, &plan);
  const int steps = lane_solver_run(solver->lanes, solver->lane_steps);

  const LaneJob *job = jobs;
  for (Entry *entry = chunk->entries; job < jobs + plan.job_count; entry++) {
    if (!suits_lanes(entry))
      continue;
    Attempt attempt = attempt_of(chunk, entry);
    attempt.count = job->count;
    attempt.finished = job->finished;
    entry->settled = job->finished;
    if (job->finished)
      conclude(chunk, entry, solver, task, &attempt);
    job++;
  }
  return steps;
}

minclue_status chunk_solve(Chunk *chunk, size_t index, Solver *solver, minclue_task task,
                           const Deadline *deadline, minclue_error *error) {
  Entry *entry = &chunk->entries[index];
  uint8_t solution[MAX_CELLS];
  Attempt attempt = attempt_of(chunk, entry);
  if (!attempt.solution)
    attempt.solution = solution;
  const minclue_status status = solver_run(solver, task, &attempt, deadline, error);
  if (status != MINCLUE_OK) {
    error->line = entry->line;
    return status;
  }
  conclude(chunk, entry, solver, task, &attempt);
  return MINCLUE_OK;
}

/* ---- Reporting ---- */

bool chunk_report(const Chunk *chunk, size_t end, minclue_task task,
                  minclue_outcome_callback *callback, void *context) {
  minclue_board board = {0};
  minclue_error fault;
  uint32_t symbols = NOWHERE;
  for (const Entry *entry = chunk->entries + chunk->reported; entry < chunk->entries + end;
       entry++) {
    minclue_record record = {.line = entry->line,
                             .solution = bytes_at(chunk, entry->stated),
                             .text = (const char *)chunk->bytes + entry->text,
                             .text_length = entry->text_length,
                             .board_text = entry->board_text,
                             .solution_text = entry->solution_text,
                             .layout = entry->layout};
    if (entry->fault == NOWHERE) {
      board.rules = entry->rules;
      copy_cells(board.cells, chunk->bytes + entry->cells, entry->rules);
      if (symbols != entry->symbols)
        memcpy(board.symbols, chunk->bytes + entry->symbols, SYMBOLS_BYTES);
      symbols = entry->symbols;
      record.board = &board;
      record.warning = rules_warning(entry->rules);
    } else {
      record.fault = memcpy(&fault, chunk->bytes + entry->fault, sizeof fault);
    }
    const bool solved = task == MINCLUE_TASK_SOLVE && entry->count;
    const minclue_outcome outcome = {.record = &record,
                                     .verdict = (minclue_verdict)entry->verdict,
                                     .wrong_solution = entry->wrong_solution,
                                     .solution = solved ? chunk->bytes + entry->solution : NULL,
                                     .count = entry->count,
                                     .complete = entry->complete};
    if (!callback(context, &outcome))
      return false;
  }
  return true;
}
