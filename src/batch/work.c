#include "batch/work.h"

#include <string.h>

#include "support/options.h"

/* Skimming starts no study after the first of these times, and drops one at the second. */
#define LAST_STUDY_SECONDS 0.004
#define SKIM_SECONDS 0.008
#define STEP_SECONDS 2e-7

static BoardQuery query_of(const Chunk *chunk, const Entry *entry) {
  return (BoardQuery){.rules = entry->rules,
                      .givens = chunk->bytes + entry->cells,
                      .solution = chunk_bytes_at(chunk, entry->solution)};
}

static void conclude(const Chunk *chunk, Entry *entry, const Solver *solver,
                     const BoardQuery *query) {
  minclue_outcome outcome;
  solver_conclude(solver, chunk->task, query, chunk_bytes_at(chunk, entry->stated), &outcome);
  entry->verdict = (uint8_t)outcome.verdict;
  entry->count = outcome.count;
  entry->complete = outcome.complete;
  entry->wrong_solution = outcome.wrong_solution;
}

static minclue_status study(Chunk *chunk, size_t index, Solver *solver, const Deadline *deadline,
                            minclue_error *error) {
  const Entry *entry = &chunk->entries[index];
  const BoardQuery query = query_of(chunk, entry);
  chunk->studies[index].canonical = chunk_bytes_at(chunk, entry->canonical);
  return study_run(solver, chunk->task, &query, (minclue_verdict)entry->verdict, deadline,
                   &chunk->studies[index], error);
}

/* ---- Skimming. What fails here stays unsettled, and fails again in work_solve. ---- */

static bool suits_lanes(const Entry *entry) {
  return !entry->settled && entry->rules->traits.classic;
}

static int skim_by_lanes(Chunk *chunk, Solver *solver) {
  if (solver->options->engine != MINCLUE_ENGINE_AUTO || !solver_lanes(solver))
    return 0;
  LaneJob jobs[CHUNK_MOST];
  LanePlan plan = solver_plan(solver, chunk->task);
  plan.jobs = jobs;
  Entry *const end = chunk->entries + chunk->count;
  for (const Entry *entry = chunk->entries; entry < end; entry++)
    if (suits_lanes(entry))
      jobs[plan.job_count++] = (LaneJob){.givens = chunk->bytes + entry->cells,
                                         .solution = chunk_bytes_at(chunk, entry->solution)};
  lane_solver_start(solver->lanes, &plan);
  const int steps = lane_solver_run(solver->lanes, solver->lane_steps);

  const bool ends_task = !task_studies(chunk->task);
  const LaneJob *job = jobs;
  for (Entry *entry = chunk->entries; job < jobs + plan.job_count; entry++) {
    if (!suits_lanes(entry))
      continue;
    BoardQuery query = query_of(chunk, entry);
    query.count = job->count;
    query.finished = entry->has_verdict = job->finished;
    entry->settled = job->finished && ends_task;
    if (job->finished)
      conclude(chunk, entry, solver, &query);
    job++;
  }
  return steps;
}

static int skim_studies(Chunk *chunk, Solver *solver) {
  enum { BETWEEN_CLOCKS = 8 }; /* a study may take little longer than reading the clock does */
  const double start = clock_seconds();
  const Deadline deadline = {.end = start + SKIM_SECONDS};
  for (size_t index = 0; index < chunk->count; index++) {
    Entry *entry = &chunk->entries[index];
    if (index % BETWEEN_CLOCKS == 0 && clock_seconds() > start + LAST_STUDY_SECONDS)
      break;
    if (entry->settled || !(entry->has_verdict || chunk->task == MINCLUE_TASK_CANON))
      continue;
    entry->settled = study(chunk, index, solver, &deadline, NULL) == MINCLUE_OK;
    if (!entry->settled)
      break;
  }
  return (int)((clock_seconds() - start) / STEP_SECONDS) + 1;
}

static bool keeps_solutions(const Chunk *chunk, const minclue_options *options) {
  return chunk->task == MINCLUE_TASK_HINTS && options->keep_solution;
}

static void find_wrong_solutions(Chunk *chunk) {
  for (Entry *entry = chunk->entries; entry < chunk->entries + chunk->count; entry++)
    entry->wrong_solution =
        entry->stated != NOWHERE &&
        !rules_solved_by(entry->rules, chunk->bytes + entry->cells, chunk->bytes + entry->stated);
}

int work_skim(Chunk *chunk, Solver *solver) {
  if (keeps_solutions(chunk, solver->options))
    find_wrong_solutions(chunk);
  if (task_searches(chunk->task))
    return 0;
  const int steps = chunk->task == MINCLUE_TASK_CANON ? 0 : skim_by_lanes(chunk, solver);
  return task_studies(chunk->task) ? steps + skim_studies(chunk, solver) : steps;
}

/* ---- One entry ---- */

static minclue_status find_verdict(Chunk *chunk, Entry *entry, Solver *solver,
                                   const Deadline *deadline, minclue_error *error) {
  uint8_t solution[MAX_CELLS];
  BoardQuery query = query_of(chunk, entry);
  if (!query.solution)
    query.solution = solution;
  const minclue_status status = solver_run(solver, chunk->task, &query, deadline, error);
  if (status == MINCLUE_OK)
    conclude(chunk, entry, solver, &query);
  return status;
}

minclue_status work_solve(Chunk *chunk, size_t index, Solver *solver, const Deadline *deadline,
                          minclue_error *error) {
  Entry *entry = &chunk->entries[index];
  minclue_status status = entry->has_verdict || chunk->task == MINCLUE_TASK_CANON
                              ? MINCLUE_OK
                              : find_verdict(chunk, entry, solver, deadline, error);
  if (status == MINCLUE_OK && task_studies(chunk->task))
    status = study(chunk, index, solver, deadline, error);
  if (status == MINCLUE_OK || status == MINCLUE_STOPPED)
    return MINCLUE_OK;
  error->line = entry->line;
  return status;
}

static void make_request(const Chunk *chunk, size_t index, const Searches *searches,
                         SearchRequest *request) {
  const Entry *entry = &chunk->entries[index];
  *request = (SearchRequest){.board.rules = entry->rules};
  memcpy(request->board.cells, chunk->bytes + entry->cells, (size_t)entry->rules->cell_count);
  memcpy(request->board.symbols, chunk->bytes + entry->symbols, sizeof request->board.symbols);
  if (keeps_solutions(chunk, searches->options))
    request->solution = chunk_bytes_at(chunk, entry->stated);
}

bool work_search_briefly(Chunk *chunk, size_t index, Solver *solver, Searches *searches,
                         const Deadline *stop) {
  SearchRequest request;
  make_request(chunk, index, searches, &request);
  return searches_try(searches, &solver->searcher, &request, stop, &chunk->replies[index]);
}

bool work_search_fully(Chunk *chunk, size_t index, Searches *searches) {
  SearchRequest request;
  make_request(chunk, index, searches, &request);
  return searches_finish(searches, &request, &chunk->replies[index]);
}
