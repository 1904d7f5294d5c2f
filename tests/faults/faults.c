#include "tests/faults/faults.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

enum { MOST_BLOCKS = 1 << 16 };

typedef void *ThreadMain(void *argument);

/* The linker chooses these names. */
#define WRAP(result, name, ...)                                                                    \
  result real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
  result wrap_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                        \
  result wrap_##name(__VA_ARGS__)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
  bool active, lasting;
  size_t requests, first_refused, thread_starts;
  void *blocks[MOST_BLOCKS]; /* those in use */
  size_t block_count;
} faults;

void faults_begin(size_t index, bool lasting) {
  faults.active = true;
  faults.lasting = lasting;
  faults.first_refused = index;
  faults.requests = faults.block_count = faults.thread_starts = 0;
}

FaultReport faults_end(void) {
  faults.active = false;
  return (FaultReport){faults.requests, faults.block_count, faults.thread_starts};
}

static bool refuse(void) {
  pthread_mutex_lock(&lock);
  const size_t index = faults.requests;
  faults.requests += faults.active;
  const bool refused = faults.active && (index == faults.first_refused ||
                                         (faults.lasting && index > faults.first_refused));
  pthread_mutex_unlock(&lock);
  if (refused)
    errno = ENOMEM;
  return refused;
}

static void *remember(void *block) {
  pthread_mutex_lock(&lock);
  if (faults.block_count == MOST_BLOCKS)
    abort();
  if (block && faults.active)
    faults.blocks[faults.block_count++] = block;
  pthread_mutex_unlock(&lock);
  return block;
}

/* Blocks that the C library allocated for itself are unknown here. */
static void forget(const void *block) {
  pthread_mutex_lock(&lock);
  for (size_t i = faults.block_count; block && i-- > 0;)
    if (faults.blocks[i] == block) {
      faults.blocks[i] = faults.blocks[--faults.block_count];
      break;
    }
  pthread_mutex_unlock(&lock);
}

WRAP(void *, malloc, size_t size) { return refuse() ? NULL : remember(real_malloc(size)); }

WRAP(void *, calloc, size_t count, size_t size) {
  return refuse() ? NULL : remember(real_calloc(count, size));
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size) {
  return refuse() ? NULL : remember(real_aligned_alloc(alignment, size));
}

WRAP(char *, strdup, const char *text) { return refuse() ? NULL : remember(real_strdup(text)); }

WRAP(void *, realloc, void *block, size_t size) {
  if (refuse())
    return NULL;
  forget(block);
  return remember(real_realloc(block, size));
}

WRAP(void, free, void *block) {
  forget(block);
  real_free(block);
}

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes, ThreadMain *start,
     void *argument) {
  pthread_mutex_lock(&lock);
  faults.thread_starts++;
  pthread_mutex_unlock(&lock);
  return refuse() ? EAGAIN : real_pthread_create(thread, attributes, start, argument);
}
