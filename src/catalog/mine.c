/* Sets the miners to work, one on each thread. */
#include <stdlib.h>

#include "catalog/catalog.h"
#include "catalog/miner.h"
#include "support/error.h"
#include "support/options.h"

enum { MOST_SEEN_MIB = 64 };

static minclue_status run_miners(Mining *mining, Miner *miners, int count) {
  /* A resumed run must not retrace the last one's steps. */
  Random seeds = {hash_mix(mining->options->seed) + mining->next_new};
  for (int i = 0; i < count; i++) {
    miners[i].mining = mining;
    miners[i].random.state = random_next(&seeds);
    miners[i].oracle = oracle_new(mining->rules, mining->options);
    if (!miners[i].oracle)
      return MINCLUE_NO_MEMORY;
    miners[i].oracle->deadline = &mining->deadline;
  }
  int started = 1, code = 0;
  while (started < count &&
         !(code = thread_start(&miners[started].thread, miner_run, &miners[started])))
    started++;
  if (code)
    mining->halt = true;
  else if (count > 0)
    miner_run(&miners[0]);
  for (int i = 1; i < started; i++)
    pthread_join(miners[i].thread, NULL);
  if (code)
    return FAIL_SYSTEM(mining->error, code, "start", "a thread");
  return mining->status;
}

minclue_status minclue_catalog_mine(minclue_catalog *catalog, const minclue_options *options,
                                    minclue_solution_callback *callback, void *context,
                                    minclue_error *error) {
  if (minclue_catalog_size(catalog) == CENSUS_SIZE)
    return MINCLUE_OK;
  options = options_or_defaults(options);
  const SimdLevel level = processor_simd_level(options->simd);
  Mining mining = {.options = options,
                   .rules = rules_new_usual((Box){3, 3}, false),
                   .deadline = deadline_start(options),
                   .neighbours = SIMD_CHOOSE(level, neighbours_visit),
                   .looseness = SIMD_CHOOSE(level, neighbours_looseness),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .catalog = catalog,
                   .next_new = minclue_catalog_size(catalog),
                   .callback = callback,
                   .context = context,
                   .status = MINCLUE_STOPPED,
                   .error = error};
  mining.deadline.halt = &mining.halt;
  const uint64_t half_memory = (options->memory_mib << 20) / 2, most = MOST_SEEN_MIB << 20;
  mining.seen_count = (size_t)(half_memory < most ? half_memory : most) / sizeof *mining.seen;
  mining.seen = calloc(mining.seen_count, sizeof *mining.seen);
  const int count = options_thread_count(options);
  Miner *miners = calloc((size_t)count, sizeof *miners);
  minclue_status status = MINCLUE_NO_MEMORY;
  if (miners && mining.rules && mining.seen && catalog_prepare(catalog))
    status = run_miners(&mining, miners, count);
  for (int i = 0; miners && i < count; i++)
    oracle_free(miners[i].oracle);
  free(miners);
  free(mining.seen);
  rules_release(mining.rules);
  pthread_mutex_destroy(&mining.lock);
  if (status == MINCLUE_STOPPED)
    return FAIL(error, status, "stopped before every class was found");
  if (status == MINCLUE_NO_MEMORY)
    return FAIL_MEMORY(error);
  return status;
}
