#include "prove/ledger.h"

#include <assert.h>
#include <string.h>

static bool is_paired(const Ledger *ledger) {
  return !ledger->numbered && ledger->size >= FIRST_PAIRED_SIZE;
}

void ledger_start_size(Ledger *ledger, int size) {
  assert(!ledger->running_count);
  ledger->size = size;
  ledger->fresh = 0;
  memset(ledger->next, 0, (size_t)ledger->rank_count * sizeof *ledger->next);
}

/* The second rank of this shard's next cube with this first rank; rank_count if there is none.
 * Shards take turns along both ranks, so that each gets its share of the hard cubes. */
static int next_second(const Ledger *ledger, int first) {
  int second = ledger->next[first];
  if (!is_paired(ledger))
    return !second && first % ledger->shard_count == ledger->shard_index ? 0 : ledger->rank_count;
  if (second <= first)
    second = first + 1;
  const int owner = (first + second) % ledger->shard_count;
  second += (ledger->shard_index - owner + ledger->shard_count) % ledger->shard_count;
  return second < ledger->rank_count ? second : ledger->rank_count;
}

static bool has_work(const Ledger *ledger, int first) {
  return next_second(ledger, first) < ledger->rank_count;
}

/* A worker stays with its first rank, whose twins it holds, and joins another's only at the end. */
static int choose_first(Ledger *ledger, const Cube *last) {
  if (last->size == ledger->size && has_work(ledger, last->first))
    return last->first;
  while (ledger->fresh < ledger->rank_count)
    if (has_work(ledger, ledger->fresh++))
      return ledger->fresh - 1;
  for (int first = 0; first < ledger->rank_count; first++)
    if (has_work(ledger, first))
      return first;
  return NO_RANK;
}

bool ledger_claim(Ledger *ledger, int worker, Cube *cube) {
  assert(!ledger->running[worker].size);
  const int first = choose_first(ledger, cube);
  if (first == NO_RANK)
    return false;
  const int second = next_second(ledger, first);
  const int next = is_paired(ledger) ? second + 1 : ledger->rank_count;
  /* Within a size the mark only rises, and passes each cube as it goes out. So none goes twice. */
  assert(ledger->next[first] <= second && second < next && next <= ledger->rank_count);
  ledger->next[first] = (uint16_t)next;
  *cube = (Cube){ledger->size, first, is_paired(ledger) ? second : NO_RANK};
  ledger->running[worker] = *cube;
  ledger->running_count++;
  return true;
}

void ledger_finish(Ledger *ledger, int worker, bool with_siblings) {
  assert(ledger->running_count > 0 && ledger->running[worker].size == ledger->size);
  if (with_siblings)
    ledger->next[ledger->running[worker].first] = (uint16_t)ledger->rank_count;
  ledger->running[worker].size = 0;
  ledger->running_count--;
}

bool ledger_size_is_done(const Ledger *ledger) {
  if (ledger->running_count)
    return false;
  for (int first = ledger->rank_count; first--;)
    if (has_work(ledger, first))
      return false;
  return true;
}

void ledger_finished(const Ledger *ledger, uint16_t *finished) {
  memcpy(finished, ledger->next, (size_t)ledger->rank_count * sizeof *finished);
  for (int worker = 0; worker < MAX_THREADS; worker++) {
    const Cube *cube = &ledger->running[worker];
    const int second = cube->second == NO_RANK ? 0 : cube->second;
    if (cube->size && second < finished[cube->first])
      finished[cube->first] = (uint16_t)second;
  }
}

/* C(among, picks) / C(total, picks), which stays in range where the two parts would not. */
static double share_among(int among, int total, int picks) {
  double share = among >= picks;
  for (int i = 0; i < picks && share > 1e-30; i++)
    share *= (double)(among - i) / (total - i);
  return share;
}

double ledger_share_done(const Ledger *ledger) {
  uint16_t finished[MAX_LITERALS];
  ledger_finished(ledger, finished);
  const int count = ledger->rank_count;
  double done = 0;
  for (int first = 0; first < count; first++) {
    if (finished[first] <= first)
      continue;
    const double starting_here = share_among(count - first, count, ledger->size) -
                                 share_among(count - first - 1, count, ledger->size);
    const double open = is_paired(ledger) ? share_among(count - finished[first], count - first - 1,
                                                        ledger->size - 1)
                                          : 0;
    done += starting_here * (1 - open);
  }
  return done < 1 ? done : 1;
}

double ledger_share_of_cubes(const Ledger *ledger) {
  uint16_t finished[MAX_LITERALS];
  ledger_finished(ledger, finished);
  int count = 0, done = 0;
  for (int cube = ledger->shard_index; cube < ledger->rank_count; cube += ledger->shard_count) {
    count++;
    done += finished[cube] != 0;
  }
  return count ? (double)done / count : 1;
}
