/* Which parts of the current size are handed out, and which are finished.
 *
 * A cube of work is all the sets that start with a given rank or, from size 4 up, a given two. By
 * solutions it is a number from a division, and is kept as a first rank with no second. This
 * numbering is part of the checkpoint format. The caller provides the locking. */
#ifndef MINCLUE_PROVE_LEDGER_H
#define MINCLUE_PROVE_LEDGER_H

#include "prove/order.h"
#include "support/options.h"

enum { FIRST_PAIRED_SIZE = 4 };

typedef struct {
  int size;          /* 0 for no cube */
  int first, second; /* the latter is NO_RANK below FIRST_PAIRED_SIZE */
} Cube;

typedef struct {
  int size; /* this shard has nothing left to do at any smaller size */
  int rank_count;
  bool numbered;                /* the ranks are the cubes of a division */
  int shard_index, shard_count; /* the index is from 0 */
  /* By first rank: the cubes with a second rank below this are handed out. A cube without a second
   * rank counts as having 0. */
  uint16_t next[MAX_LITERALS];
  int fresh; /* no worker has begun this first rank, or a later one */
  int running_count;
  Cube running[MAX_THREADS]; /* by worker; a cube that was cut short stays here */
} Ledger;

void ledger_start_size(Ledger *ledger, int size);
/* On entry `cube` is the worker's last one, near which the next is sought. False when all of this
 * size are handed out. */
bool ledger_claim(Ledger *ledger, int worker, Cube *cube);
/* `with_siblings` says that all the cubes with the same first rank are finished too. */
void ledger_finish(Ledger *ledger, int worker, bool with_siblings);
bool ledger_size_is_done(const Ledger *ledger);
/* Like `next`, but counting only finished cubes. */
void ledger_finished(const Ledger *ledger, uint16_t *finished);
/* The share of this size's sets that lie in finished cubes. */
double ledger_share_done(const Ledger *ledger);
/* The share of this shard's numbered cubes that are finished. */
double ledger_share_of_cubes(const Ledger *ledger);

#endif
