/* The ordered parallel pipeline behind minclue_batch.
 *
 * All threads are alike, so none idles in a role that has too little to do. Each takes the most
 * urgent work that is free: to report the outcomes at the head of the queue; to solve the oldest
 * board that skimming left over, under that board's own time limit; or to read a chunk and skim it.
 * One thread at a time reads, and one reports. Behind a slow board the others run ahead until the
 * queue is full. A search that was deferred is the exception: in its turn it has threads of its
 * own, and these wait.
 *
 * Every function here is entered and left with the lock held, unless it says not. */
#include <math.h>
#include <pthread.h>

#include "batch/work.h"
#include "support/error.h"
#include "support/options.h"
#include "support/thread.h"

enum {
  QUEUE_BYTES = 16 << 20,
  SEARCH_CHUNK_MOST = 64,          /* their answers are large, and are not counted in the queue */
  LARGEST_SPARE_BYTES = 448 << 10, /* more than a chunk has until it meets a huge record */
  CHUNK_STEPS = SOLVER_LANE_STEPS / 4 /* what skimming a chunk should take */
};
#define TICK_SECONDS 0.1

typedef struct {
  minclue_reader *reader;
  minclue_task task;
  const minclue_options *options;
  minclue_outcome_callback *callback;
  void *context;
  Deadline user; /* for the caller's cancel callback */
  double start, next_tick;
  Searches searches;

  pthread_mutex_t lock;
  pthread_cond_t change;
  Chunk *head, *tail, *spares; /* the queue is in input order */
  size_t queue_bytes, chunk_size;
  uint64_t record_count;
  bool reading, reporting, cancelled;
  bool searching; /* with all the threads, by the one that is reporting */
  int solving, waiting;
  /* How the input ended, which counts once all before it is reported; MINCLUE_OK until then. */
  minclue_status input_status;
  minclue_error input_error;
  atomic_bool ended;
  minclue_status status;
  minclue_error *error;

  int thread_count, most_threads; /* beside the caller's */
  pthread_t threads[MAX_THREADS];
} Pipeline;

static void *work(void *context);

static void end_run(Pipeline *pipeline, minclue_status status, const minclue_error *error) {
  if (pipeline->ended)
    return;
  pipeline->ended = true;
  pipeline->status = status;
  if (status != MINCLUE_OK && pipeline->error)
    *pipeline->error = *error;
  pthread_cond_broadcast(&pipeline->change);
}

static void stop_run(Pipeline *pipeline) {
  minclue_error error;
  end_run(pipeline, FAIL(&error, MINCLUE_STOPPED, "stopped before the last board"), &error);
}

/* ---- What there is to do ---- */

static bool must_look_ahead(const Pipeline *pipeline) {
  return pipeline->options->look_ahead && pipeline->record_count < 2 &&
         pipeline->input_status == MINCLUE_OK;
}

/* The entry to report next, or NULL while no thread may begin on that. */
static const Entry *next_in_turn(const Pipeline *pipeline) {
  const Chunk *head = pipeline->head;
  const bool ready = !pipeline->reporting && head && head->skimmed && !must_look_ahead(pipeline);
  return ready ? &head->entries[head->reported] : NULL;
}

static bool can_report(const Pipeline *pipeline) {
  const Entry *entry = next_in_turn(pipeline);
  return entry && entry->settled;
}

/* Once cancelled, only for a board that is in hand. */
static bool can_search_fully(const Pipeline *pipeline) {
  const Entry *entry = next_in_turn(pipeline);
  return entry && entry->deferred &&
         (!pipeline->cancelled || pipeline->head->replies[pipeline->head->reported].answer);
}

/* The first chunk whose entry `claimed` needs a worker, or NULL. */
static Chunk *find_unclaimed(const Pipeline *pipeline) {
  if (pipeline->cancelled || pipeline->searching)
    return NULL;
  for (Chunk *chunk = pipeline->head; chunk; chunk = chunk->next) {
    if (!chunk->skimmed)
      continue;
    while (chunk->claimed < chunk->count && chunk->entries[chunk->claimed].settled)
      chunk->claimed++;
    if (chunk->claimed < chunk->count)
      return chunk;
  }
  return NULL;
}

static bool can_read(const Pipeline *pipeline) {
  return !pipeline->reading && !pipeline->cancelled && pipeline->input_status == MINCLUE_OK &&
         !pipeline->searching && (pipeline->queue_bytes < QUEUE_BYTES || must_look_ahead(pipeline));
}

/* For a thread that is about to be busy. Others start only when there is work for them, so a small
 * input pays for none. */
static void call_for_help(Pipeline *pipeline) {
  if (pipeline->ended || !(can_read(pipeline) || find_unclaimed(pipeline)))
    return;
  if (pipeline->waiting) {
    pthread_cond_signal(&pipeline->change);
  } else if (pipeline->thread_count < pipeline->most_threads) {
    minclue_error error;
    const int code = thread_start(&pipeline->threads[pipeline->thread_count], work, pipeline);
    if (code)
      end_run(pipeline, FAIL_SYSTEM(&error, code, "start", "a thread"), &error);
    else
      pipeline->thread_count++;
  }
}

/* ---- Reporting ---- */

static void recycle(Pipeline *pipeline, Chunk *chunk) {
  chunk->next = NULL;
  if (chunk_memory(chunk) > LARGEST_SPARE_BYTES) {
    chunk_free(chunk);
    return;
  }
  chunk->next = pipeline->spares;
  pipeline->spares = chunk;
}

/* Without the lock, by the thread that is reporting. */
static void tell_progress(const Pipeline *pipeline) {
  const minclue_options *options = pipeline->options;
  if (!options->progress)
    return;
  const minclue_progress progress = {
      .upper_bound = -1, .seconds = clock_seconds() - pipeline->start, .seconds_left = -1};
  options->progress(options->progress_context, &progress);
}

static void report(Pipeline *pipeline) {
  Chunk *chunk = pipeline->head;
  size_t end = chunk->reported;
  while (end < chunk->count && chunk->entries[end].settled)
    end++;
  const bool alone = pipeline->options->look_ahead && pipeline->record_count == 1;
  pipeline->reporting = true;
  call_for_help(pipeline);
  pthread_mutex_unlock(&pipeline->lock);
  const bool wanted = chunk_report(chunk, end, alone, pipeline->callback, pipeline->context);
  tell_progress(pipeline);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->reporting = false;
  chunk->reported = end;
  if (end == chunk->count) {
    pipeline->head = chunk->next;
    pipeline->queue_bytes -= chunk_memory(chunk);
    recycle(pipeline, chunk);
  }
  if (!wanted)
    stop_run(pipeline);
}

/* A slow board's cancel callback, without the lock. It keeps progress coming. */
static bool poll_slow_board(void *context) {
  Pipeline *pipeline = context;
  pthread_mutex_lock(&pipeline->lock);
  if (!pipeline->reporting && !pipeline->ended && clock_seconds() >= pipeline->next_tick) {
    pipeline->reporting = true;
    pthread_mutex_unlock(&pipeline->lock);
    tell_progress(pipeline);
    pthread_mutex_lock(&pipeline->lock);
    pipeline->reporting = false;
    pipeline->next_tick = clock_seconds() + TICK_SECONDS;
    while (!pipeline->ended && can_report(pipeline)) /* what others left to us meanwhile */
      report(pipeline);
    call_for_help(pipeline);
  }
  pthread_mutex_unlock(&pipeline->lock);
  return deadline_cancelled(&pipeline->user);
}

/* ---- Solving ---- */

static void solve_entry(Pipeline *pipeline, Solver *solver, Chunk *chunk) {
  const size_t index = chunk->claimed++;
  pipeline->solving++;
  call_for_help(pipeline);
  pthread_mutex_unlock(&pipeline->lock);
  Deadline deadline = deadline_start(pipeline->options);
  deadline.cancel = poll_slow_board;
  deadline.cancel_context = pipeline;
  deadline.halt = &pipeline->ended;
  minclue_error error;
  const minclue_status status = work_solve(chunk, index, solver, &deadline, &error);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->solving--;
  if (status == MINCLUE_OK)
    chunk->entries[index].settled = true;
  else
    end_run(pipeline, status, &error);
}

static void search_briefly(Pipeline *pipeline, Solver *solver, Chunk *chunk) {
  const size_t index = chunk->claimed++;
  Entry *entry = &chunk->entries[index];
  /* The only board in the queue may as well have all the threads at once. */
  if (chunk == pipeline->head && !chunk->next && chunk->reported + 1 == chunk->count) {
    entry->deferred = true;
    return;
  }
  pipeline->solving++;
  call_for_help(pipeline);
  pthread_mutex_unlock(&pipeline->lock);
  Deadline stop = pipeline->user;
  stop.end = HUGE_VAL;
  stop.halt = &pipeline->ended;
  const bool final = work_search_briefly(chunk, index, solver, &pipeline->searches, &stop);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->solving--;
  entry->settled = final;
  entry->deferred = !final;
}

static void search_fully(Pipeline *pipeline) {
  Chunk *chunk = pipeline->head;
  pipeline->reporting = pipeline->searching = true;
  pthread_mutex_unlock(&pipeline->lock);
  const bool replied = work_search_fully(chunk, chunk->reported, &pipeline->searches);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->reporting = pipeline->searching = false;
  chunk->entries[chunk->reported].settled = true;
  minclue_error error;
  if (!replied)
    end_run(pipeline, FAIL_MEMORY(&error), &error);
}

/* Long chunks spread the cost of taking turns; short ones spread hard boards over the threads. */
static size_t next_chunk_size(uint64_t total, size_t count, int steps) {
  const size_t fitting = steps ? count * CHUNK_STEPS / (size_t)steps : CHUNK_MOST;
  /* Fresh memory is slow to touch, so only a long input earns much of it. */
  const uint64_t earned = 4 * CHUNK_FEWEST + total / 128;
  const size_t size = fitting < earned ? fitting : (size_t)earned;
  return size < CHUNK_FEWEST ? CHUNK_FEWEST : size > CHUNK_MOST ? CHUNK_MOST : size;
}

static void skim(Pipeline *pipeline, Solver *solver, Chunk *chunk) {
  pipeline->solving++;
  call_for_help(pipeline);
  pthread_mutex_unlock(&pipeline->lock);
  const int steps = work_skim(chunk, solver);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->solving--;
  chunk->skimmed = true;
  pipeline->chunk_size = task_searches(pipeline->task)
                             ? SEARCH_CHUNK_MOST
                             : next_chunk_size(pipeline->record_count, chunk->count, steps);
}

static void read_and_skim(Pipeline *pipeline, Solver *solver) {
  Chunk *chunk = pipeline->spares ? pipeline->spares : chunk_new();
  if (!chunk) {
    pipeline->input_status = FAIL_MEMORY(&pipeline->input_error);
    return;
  }
  pipeline->spares = chunk->next;
  chunk->next = NULL;
  const size_t size = pipeline->chunk_size;
  pipeline->reading = true;
  pthread_mutex_unlock(&pipeline->lock);
  const minclue_status status =
      chunk_read(chunk, pipeline->reader, pipeline->task, size, &pipeline->input_error);
  pthread_mutex_lock(&pipeline->lock);
  pipeline->reading = false;
  pipeline->input_status = status;
  pipeline->record_count += chunk->count;
  if (!chunk->count) {
    recycle(pipeline, chunk);
    return;
  }
  *(pipeline->head ? &pipeline->tail->next : &pipeline->head) = chunk;
  pipeline->tail = chunk;
  pipeline->queue_bytes += chunk_memory(chunk);
  skim(pipeline, solver, chunk);
}

/* ---- The threads ---- */

static void wait_or_end(Pipeline *pipeline) {
  if (pipeline->reading || pipeline->reporting || pipeline->solving) {
    pipeline->waiting++;
    pthread_cond_wait(&pipeline->change, &pipeline->lock);
    pipeline->waiting--;
  } else if (pipeline->head || pipeline->input_status == MINCLUE_OK) {
    stop_run(pipeline);
  } else {
    const bool whole = pipeline->input_status == MINCLUE_END;
    end_run(pipeline, whole ? MINCLUE_OK : pipeline->input_status, &pipeline->input_error);
  }
}

/* Without the lock. */
static void *work(void *context) {
  Pipeline *pipeline = context;
  Solver solver = solver_start(pipeline->options);
  pthread_mutex_lock(&pipeline->lock);
  while (!pipeline->ended) {
    pipeline->cancelled = pipeline->cancelled || deadline_cancelled(&pipeline->user);
    Chunk *unclaimed = find_unclaimed(pipeline);
    if (can_report(pipeline))
      report(pipeline);
    else if (can_search_fully(pipeline))
      search_fully(pipeline);
    else if (unclaimed && work_needs_search(unclaimed, unclaimed->claimed))
      search_briefly(pipeline, &solver, unclaimed);
    else if (unclaimed)
      solve_entry(pipeline, &solver, unclaimed);
    else if (can_read(pipeline))
      read_and_skim(pipeline, &solver);
    else
      wait_or_end(pipeline);
  }
  pthread_mutex_unlock(&pipeline->lock);
  solver_free(&solver);
  return NULL;
}

minclue_status minclue_batch(minclue_reader *reader, minclue_task task,
                             const minclue_options *options, minclue_outcome_callback *callback,
                             void *context, minclue_error *error) {
  if ((unsigned)task > MINCLUE_TASK_TRIM || !callback)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a batch needs a known task and a callback");
  options = options_or_defaults(options);
  const double start = clock_seconds();
  Pipeline pipeline = {.reader = reader,
                       .task = task,
                       .options = options,
                       .callback = callback,
                       .context = context,
                       .user = deadline_start(options),
                       .start = start,
                       .next_tick = start + TICK_SECONDS,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .change = PTHREAD_COND_INITIALIZER,
                       .chunk_size = CHUNK_FEWEST,
                       .error = error};
  searches_init(&pipeline.searches, task, options);
  pipeline.most_threads = pipeline.searches.thread_count - 1;
  work(&pipeline);
  for (int thread = 0; thread < pipeline.thread_count; thread++)
    pthread_join(pipeline.threads[thread], NULL);
  searches_release(&pipeline.searches);
  chunk_free(pipeline.head);
  chunk_free(pipeline.spares);
  pthread_cond_destroy(&pipeline.change);
  pthread_mutex_destroy(&pipeline.lock);
  return pipeline.status;
}
