/* The puzzles of a seed are those of attempts 0, 1, 2, ... laid end to end. Workers take the next
 * number, and the calling thread passes their puzzles on in order. So nothing depends on the
 * threads, the clock or the count, and one hard puzzle keeps all cores at work. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "make/generate/maker.h"
#include "support/error.h"
#include "support/options.h"
#include "support/thread.h"

/* Others may get this far ahead of one long attempt. */
enum { SLOTS_A_WORKER = 32 };
#define TICK_SECONDS 0.05

typedef struct {
  bool finished;
  minclue_status status;
  int count;
  uint8_t *grids;
} AttemptSlot;

typedef struct {
  PuzzleRequest request;
  minclue_puzzle_callback *callback;
  void *context;

  /* The calling thread's. */
  minclue_board board;
  uint64_t wanted; /* puzzles still to come */
  Deadline limit;  /* of the next one */
  double start, next_tick;

  uint64_t most_attempts;
  size_t slot_count;
  AttemptSlot *slots; /* attempt n has slot n % slot_count */
  atomic_bool halt;
  pthread_mutex_t lock; /* for the next two, and each slot's `finished` */
  uint64_t begun, passed_on;
  pthread_cond_t slot_finished, slot_freed;
} Generator;

/* ---- The calling thread ---- */

static void report_progress(Generator *generator) {
  const minclue_options *options = generator->request.options;
  const double now = clock_seconds();
  generator->next_tick = now + TICK_SECONDS;
  if (options->progress)
    options->progress(options->progress_context,
                      &(minclue_progress){.upper_bound = -1,
                                          .seconds = now - generator->start,
                                          .seconds_left = -1});
}

/* True once it is time to stop. */
static bool supervise(void *context) {
  Generator *generator = context;
  if (clock_seconds() >= generator->next_tick)
    report_progress(generator);
  if (deadline_passed(&generator->limit))
    generator->halt = true;
  return generator->halt;
}

static minclue_status pass_on(Generator *generator, const AttemptSlot *slot) {
  const Rules *rules = generator->board.rules;
  const size_t cells = (size_t)rules->cell_count;
  if (slot->status || !slot->count)
    return slot->status;
  for (size_t i = 0; i < (size_t)slot->count && generator->wanted; i++, generator->wanted--) {
    const uint8_t *clues = slot->grids + 2 * cells * i, *solution = clues + cells;
    assert(rules_solved_by(rules, clues, solution));
    memcpy(generator->board.cells, clues, cells);
    if (!generator->callback(generator->context, &generator->board, solution))
      return MINCLUE_STOPPED;
  }
  generator->limit = deadline_start(generator->request.options);
  return MINCLUE_OK;
}

static minclue_status work_alone(Generator *generator) {
  const Deadline deadline = {.end = HUGE_VAL, .cancel = supervise, .cancel_context = generator};
  Maker *maker = maker_new(&generator->request, &deadline);
  AttemptSlot *slot = generator->slots;
  minclue_status status = maker ? MINCLUE_OK : MINCLUE_NO_MEMORY;
  for (uint64_t number = 0; !status && generator->wanted; number++) {
    slot->status = supervise(generator) ? MINCLUE_STOPPED
                                        : maker_attempt(maker, number, slot->grids, &slot->count);
    status = pass_on(generator, slot);
  }
  maker_free(maker);
  return status;
}

static bool await_slot(Generator *generator, const AttemptSlot *slot) {
  bool finished = false;
  while (!finished && !supervise(generator)) {
    pthread_mutex_lock(&generator->lock);
    if (!slot->finished)
      condition_wait(&generator->slot_finished, &generator->lock, TICK_SECONDS);
    finished = slot->finished;
    pthread_mutex_unlock(&generator->lock);
  }
  return finished;
}

static minclue_status collect(Generator *generator) {
  minclue_status status = MINCLUE_OK;
  while (!status && generator->wanted) {
    AttemptSlot *slot = &generator->slots[generator->passed_on % generator->slot_count];
    if (!await_slot(generator, slot))
      return MINCLUE_STOPPED;
    status = pass_on(generator, slot);
    pthread_mutex_lock(&generator->lock);
    slot->finished = false;
    generator->passed_on++;
    pthread_cond_signal(&generator->slot_freed);
    pthread_mutex_unlock(&generator->lock);
  }
  return status;
}

/* ---- Workers ---- */

/* Called with the lock held. False when there is no more to do. */
static bool take_number(Generator *generator, uint64_t *number) {
  while (!generator->halt && generator->begun - generator->passed_on == generator->slot_count)
    pthread_cond_wait(&generator->slot_freed, &generator->lock);
  if (generator->halt || generator->begun == generator->most_attempts)
    return false;
  *number = generator->begun++;
  return true;
}

static void *work(void *context) {
  Generator *generator = context;
  const Deadline deadline = {.end = HUGE_VAL, .halt = &generator->halt};
  Maker *maker = maker_new(&generator->request, &deadline);
  minclue_status status = MINCLUE_OK;
  pthread_mutex_lock(&generator->lock);
  for (uint64_t number; !status && take_number(generator, &number);) {
    pthread_mutex_unlock(&generator->lock);
    AttemptSlot *slot = &generator->slots[number % generator->slot_count];
    status = maker ? maker_attempt(maker, number, slot->grids, &slot->count) : MINCLUE_NO_MEMORY;
    pthread_mutex_lock(&generator->lock);
    slot->status = status;
    slot->finished = true;
    if (number == generator->passed_on)
      pthread_cond_signal(&generator->slot_finished);
  }
  pthread_mutex_unlock(&generator->lock);
  maker_free(maker);
  return NULL;
}

static minclue_status run_workers(Generator *generator, int count, int *code) {
  pthread_t threads[MAX_THREADS];
  int started = 0;
  while (started < count && !(*code = thread_start(&threads[started], work, generator)))
    started++;
  const minclue_status status = *code ? MINCLUE_SYSTEM_ERROR : collect(generator);
  pthread_mutex_lock(&generator->lock);
  generator->halt = true;
  pthread_cond_broadcast(&generator->slot_freed);
  pthread_mutex_unlock(&generator->lock);
  while (started)
    pthread_join(threads[--started], NULL);
  return status;
}

/* `code` gets the errno of MINCLUE_SYSTEM_ERROR. */
static minclue_status work_together(Generator *generator, int workers, int *code) {
  if ((*code = condition_init(&generator->slot_finished)))
    return MINCLUE_SYSTEM_ERROR;
  const minclue_status status = run_workers(generator, workers, code);
  pthread_cond_destroy(&generator->slot_finished);
  pthread_cond_destroy(&generator->slot_freed);
  pthread_mutex_destroy(&generator->lock);
  return status;
}

/* ---- The call ---- */

static bool allocate_slots(Generator *generator, size_t count) {
  const size_t bytes =
      2 * (size_t)(maker_most_puzzles(&generator->request) * generator->board.rules->cell_count);
  AttemptSlot *slots = generator->slots = calloc(count, sizeof *slots + bytes);
  for (size_t i = 0; slots && i < count; i++)
    slots[i].grids = (uint8_t *)(slots + count) + i * bytes;
  generator->slot_count = count;
  return slots;
}

static minclue_status run(Generator *generator, minclue_error *error) {
  const PuzzleRequest *request = &generator->request;
  generator->board = request->problem.board;
  generator->most_attempts =
      maker_always_succeeds(request)
          ? (generator->wanted - 1) / (uint64_t)maker_most_puzzles(request) + 1
          : UINT64_MAX;
  int workers = options_thread_count(request->options), code = 0;
  if ((uint64_t)workers > generator->most_attempts)
    workers = (int)generator->most_attempts;
  if (!allocate_slots(generator, workers > 1 ? (size_t)workers * SLOTS_A_WORKER : 1))
    return FAIL_MEMORY(error);
  const minclue_status status =
      workers > 1 ? work_together(generator, workers, &code) : work_alone(generator);
  free(generator->slots);
  switch (status) {
  case MINCLUE_BAD_ARGUMENT: return FAIL(error, status, "no grid obeys these rules");
  case MINCLUE_NO_MEMORY: return FAIL_MEMORY(error);
  case MINCLUE_SYSTEM_ERROR: return FAIL_SYSTEM(error, code, "start", "a thread");
  case MINCLUE_STOPPED: return FAIL(error, status, "stopped before all the puzzles were made");
  default: return status;
  }
}

minclue_status minclue_generate(const minclue_board *model, uint64_t count,
                                const minclue_options *options, minclue_puzzle_callback *callback,
                                void *context, minclue_error *error) {
  options = options_or_defaults(options);
  Generator generator = {.callback = callback,
                         .context = context,
                         .wanted = count,
                         .limit = deadline_start(options),
                         .start = clock_seconds(),
                         .next_tick = clock_seconds() + TICK_SECONDS,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .slot_freed = PTHREAD_COND_INITIALIZER};
  minclue_status status = request_init(&generator.request, model, options, error);
  if (!status && count)
    status = run(&generator, error);
  request_release(&generator.request);
  return status;
}
