#include "batch/chunk.h"

#include <stdlib.h>
#include <string.h>

#include "format/read/reader.h"
#include "rules/board.h"
#include "support/array.h"
#include "support/error.h"
#include "support/options.h"
#include "symmetry/canonical.h"

enum {
  FULL_BYTES = 256 << 10,     /* a chunk ends early when its records are long */
  FULL_RULES_BYTES = 1 << 20, /* or have many different rules */
  INPUT_WAIT_MILLISECONDS = 50,
  FORMS_AHEAD = 4,
  SYMBOLS_BYTES = MAX_SIDE * SYMBOL_BYTES,
  /* The most that an entry stores beside its text. */
  ENTRY_BYTES = 4 * MAX_CELLS + SYMBOLS_BYTES + sizeof(minclue_error)
};

/* Whether the task studies or searches, and so fills `studies` or `replies`. */
static bool has_findings(minclue_task task) { return task > MINCLUE_TASK_COUNT; }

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

static void release_contents(Chunk *chunk) {
  for (size_t i = 0; task_searches(chunk->task) && i < chunk->count; i++)
    reply_release(&chunk->replies[i]);
  chunk->count = 0;
  while (chunk->rules_count)
    rules_release(chunk->rules[--chunk->rules_count]);
  chunk->rules_bytes = 0;
}

void chunk_free(Chunk *chunk) {
  while (chunk) {
    Chunk *next = chunk->next;
    release_contents(chunk);
    free(chunk->bytes);
    free(chunk);
    chunk = next;
  }
}

size_t chunk_memory(const Chunk *chunk) {
  return sizeof *chunk + chunk->byte_capacity + chunk->rules_bytes;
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

static void prepare_findings(Chunk *chunk, Entry *entry) {
  if (task_searches(chunk->task)) {
    chunk->replies[chunk->count] = (Reply){0};
    return;
  }
  chunk->studies[chunk->count] = (Study){0};
  if (!entry->rules || !task_canonises(chunk->task))
    return;
  entry->canonical = set_aside(chunk, (size_t)entry->rules->cell_count);
  entry->settled = !canonical_applies(entry->rules);
}

static bool add_record(Chunk *chunk, const minclue_record *record) {
  const minclue_task task = chunk->task;
  const size_t needed = chunk->byte_count + record->text_length + ENTRY_BYTES;
  if (needed >= NOWHERE || !ARRAY_RESERVE(chunk->bytes, chunk->byte_capacity, needed))
    return false;
  Entry *entry = &chunk->entries[chunk->count];
  /* Field by field, since the compiler clears a structure of this size with a slow instruction. */
  entry->line = record->line;
  entry->layout = record->layout;
  entry->count = 0;
  entry->text = store(chunk, record->text, record->text_length);
  entry->text_length = (uint32_t)record->text_length;
  entry->canonical = entry->fault = entry->stated = entry->solution = NOWHERE;
  entry->board_text = record->board_text;
  entry->solution_text = record->solution_text;
  entry->rules = NULL;
  entry->verdict = MINCLUE_UNKNOWN;
  entry->complete = entry->wrong_solution = entry->has_verdict = entry->settled = entry->deferred =
      false;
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
    if (record->solution || task == MINCLUE_TASK_SOLVE || task_studies(task))
      entry->solution = set_aside(chunk, (size_t)board->rules->cell_count);
  } else {
    entry->fault = store(chunk, record->fault, sizeof *record->fault);
    entry->verdict = MINCLUE_UNREADABLE;
    entry->settled = true;
  }
  if (has_findings(task))
    prepare_findings(chunk, entry);
  chunk->count++;
  return true;
}

minclue_status chunk_read(Chunk *chunk, minclue_reader *reader, minclue_task task, size_t most,
                          minclue_error *error) {
  release_contents(chunk);
  chunk->claimed = chunk->reported = chunk->byte_count = 0;
  chunk->skimmed = false;
  chunk->task = task;
  while (chunk->count < most && chunk->byte_count < FULL_BYTES &&
         chunk->rules_bytes < FULL_RULES_BYTES &&
         reader_ready(reader, chunk->count ? 0 : INPUT_WAIT_MILLISECONDS)) {
    const minclue_record *record;
    const minclue_status status = minclue_reader_next(reader, &record, error);
    if (status != MINCLUE_OK)
      return status;
    if (!add_record(chunk, record))
      return FAIL_MEMORY(error);
  }
  return MINCLUE_OK;
}

/* ---- Reporting ---- */

/* Only entries before `end` are settled, and may be read. */
static const uint8_t *upcoming_form(const Chunk *chunk, size_t index, size_t end) {
  const size_t later = index + FORMS_AHEAD;
  return later < end && chunk->studies[later].has_canonical &&
                 chunk->entries[later].rules == chunk->entries[index].rules
             ? chunk->studies[later].canonical
             : NULL;
}

static void add_findings(const Chunk *chunk, size_t index, size_t end, minclue_outcome *outcome,
                         minclue_error *refusal) {
  if (task_searches(chunk->task)) {
    outcome->answer = chunk->replies[index].answer;
    outcome->refusal = chunk->replies[index].refusal;
    if (outcome->answer)
      outcome->verdict = outcome->answer->verdict;
    return;
  }
  const Study *study = &chunk->studies[index];
  outcome->minimal = study->minimal;
  outcome->redundant = study->redundant;
  outcome->grade = study->grade;
  outcome->canonical = study->has_canonical ? study->canonical : NULL;
  outcome->upcoming = upcoming_form(chunk, index, end);
  const Rules *rules = chunk->entries[index].rules;
  if (task_canonises(chunk->task) && !study->has_canonical && !canonical_applies(rules)) {
    canonical_refuse(rules, refusal);
    refusal->line = chunk->entries[index].line;
    outcome->refusal = refusal;
  }
}

bool chunk_report(const Chunk *chunk, size_t end, bool alone, minclue_outcome_callback *callback,
                  void *context) {
  const minclue_task task = chunk->task;
  minclue_board board = {0};
  minclue_error fault;
  uint32_t symbols = NOWHERE;
  for (const Entry *entry = chunk->entries + chunk->reported; entry < chunk->entries + end;
       entry++) {
    minclue_record record = {.line = entry->line,
                             .solution = chunk_bytes_at(chunk, entry->stated),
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
    minclue_outcome outcome = {.record = &record,
                               .verdict = (minclue_verdict)entry->verdict,
                               .wrong_solution = entry->wrong_solution,
                               .solution = solved ? chunk->bytes + entry->solution : NULL,
                               .count = entry->count,
                               .complete = entry->complete,
                               .alone = alone};
    if (has_findings(task) && record.board)
      add_findings(chunk, (size_t)(entry - chunk->entries), end, &outcome, &fault);
    if (!callback(context, &outcome))
      return false;
  }
  return true;
}
