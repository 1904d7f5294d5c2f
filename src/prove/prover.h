/* A way to rule out all the hint sets of one size. The search schedules any prover through this
 * table, and knows none by name.
 *
 * Each size is cut into cubes, along an order of literals or by a division of the solutions. The
 * ledger hands them out, and the prover's threads finish them one by one. Those three are all that
 * a checkpoint saves; whatever else a prover learns on the way, it must be able to learn again. */
#ifndef MINCLUE_PROVE_PROVER_H
#define MINCLUE_PROVE_PROVER_H

#include "oracle/oracle.h"
#include "prove/division.h"
#include "prove/ledger.h"

/* It must outlive all that is made from it. */
typedef struct {
  const Problem *problem;
  Order *order;  /* only `plan` writes it */
  size_t memory; /* bytes, for all threads together */
  int thread_count;
  minclue_simd simd;
  const Division *division; /* for the prover by solutions */
} ProverSetup;

enum { SHARE_UNKNOWN = -1 };

/* Each returns false to stop the cube. */
typedef struct {
  /* Gets the givens with a hint set that leaves one solution. */
  bool (*found)(void *context, const uint8_t *puzzle);
  /* Called every millisecond or two, by count and not by the clock, with the rough microseconds
   * since the last call and the share of the cube that is done, or SHARE_UNKNOWN. It may use the
   * thread for other work, but not the prover's oracle. */
  bool (*tick)(void *context, int microseconds, double share_done);
  /* Or NULL. Gets every pair of solutions found, and nothing is then pruned without such a pair.
   * The hitter, whose problems get no certificate, ignores it. */
  bool (*pair)(void *context, const uint8_t *first, const uint8_t *second);
  void *context;
} ProverCallbacks;

typedef enum {
  CUBE_DONE,
  CUBE_SIBLINGS_DONE, /* so are all the cubes with the same first rank */
  CUBE_STOPPED,       /* by a callback or the oracle's deadline; nothing is ruled out */
  CUBE_TOO_MANY_SETS, /* likewise, but because the sets to be listed exceed the memory */
  CUBE_NO_MEMORY
} CubeResult;

/* `shared` is what one run's threads have in common, and `thread` is one thread's own state. Those
 * that make them give NULL when memory runs out, and those that free them accept NULL. */
typedef struct {
  /* ---- Work ---- */

  /* Fixes the order, which must depend on the problem alone. False when memory runs out. NULL, like
   * `restore`, for a prover that works from a division. */
  bool (*plan)(const ProverSetup *setup, Oracle *oracle);
  /* These three are NULL if the threads share nothing but the setup. The last says whether what a
   * size cannot do without fits in the memory. */
  void *(*shared_new)(const ProverSetup *setup);
  void (*shared_free)(void *shared);
  bool (*fits_in_memory)(const void *shared, int size);
  /* The oracle is borrowed. */
  void *(*thread_new)(void *shared, Oracle *oracle, ProverCallbacks callbacks);
  void (*thread_free)(void *thread);
  /* Once all the cubes of a size are done, and if no smaller set gives uniqueness, then some set of
   * that size that does has been found, or there is none. When the problem asks for all, each has.
   */
  CubeResult (*run)(void *thread, const Cube *cube);
  /* Finishing a size rules out the smaller ones too, so work may start at a cited bound. */
  bool skips_sizes;

  /* ---- Saved state ---- */

  /* Takes over an order from a checkpoint. False unless this prover could work from it. */
  bool (*restore)(Order *order, const Problem *problem, const Literal *literals, int count);

  /* ---- Progress and forecast ---- */

  uint64_t (*node_count)(const void *thread);
  /* Of the work at the ledger's size: the share that is finished, and that in the first cube. */
  double (*share_done)(const Ledger *ledger);
  double (*first_cube_share)(const Ledger *ledger);
  /* How many times as dear a size is as the one before. */
  double (*growth)(const Problem *problem, const Ledger *ledger, int size);

  /* ---- Sharing a thread with local search ---- */

  /* How long local search keeps an equal share after its last success; and the same once the answer
   * is within reach, when a better one would save little. */
  int equal_share_microseconds, in_reach_microseconds;
  /* The prover will soon come to any answer that lies this few sizes ahead. */
  int reach;
  /* Whether a size that has answers yields one long before it is finished. */
  bool (*finds_answers_early)(const Problem *problem);
} Prover;

static inline void *prover_shared_new(const Prover *prover, const ProverSetup *setup) {
  return prover->shared_new ? prover->shared_new(setup) : (void *)setup;
}
static inline void prover_shared_free(const Prover *prover, void *shared) {
  if (prover->shared_free)
    prover->shared_free(shared);
}
static inline bool prover_fits_in_memory(const Prover *prover, const void *shared, int size) {
  return !prover->fits_in_memory || prover->fits_in_memory(shared, size);
}

#endif
