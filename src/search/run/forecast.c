#include "search/run/forecast.h"

#include <math.h>

void forecast_start_size(Forecast *forecast, const Proof *proof, double now) {
  forecast->last_size_seconds = forecast->started > 0 ? now - forecast->started : 0;
  forecast->started = now;
  forecast->earlier = forecast->later = (Milestone){0, proof->prover->share_done(&proof->ledger)};
}

/* Pruning can finish a tenth of a size at once. Counted into the pace, that would make the forecast
 * start low and keep growing. So the pace is that of the last half to three quarters of the time.
 */
void forecast_note_progress(Forecast *forecast, const Proof *proof, double now) {
  const double seconds = now - forecast->started;
  if (seconds < 2 * forecast->later.seconds)
    return;
  const double share = proof->prover->share_done(&proof->ledger);
  if (share <= forecast->later.share)
    return;
  forecast->earlier = forecast->later;
  forecast->later = (Milestone){seconds, share};
}

void forecast_lend(Forecast *forecast, Pace *pace, double seconds, int worker_count) {
  forecast->started += seconds / worker_count;
  if (pace->started > 0) {
    pace->started += seconds;
    pace->marked += seconds;
  }
}

/* Pruning can finish most cubes at once and leave a few that never end, so the share of cubes done
 * is not enough. Within a cube too the first strides may be free, so only the later ones count. */
void forecast_note_pace(Forecast *forecast, Pace *pace, double cube_share_done, double now) {
  if (pace->started <= 0)
    *pace = (Pace){now, now, cube_share_done, 0};
  if (now - pace->marked < 0.5 || now - pace->marked < pace->marked - pace->started)
    return;
  const double gained = cube_share_done - pace->mark;
  pace->seconds_left =
      (now - pace->marked) * (1 - cube_share_done) / (gained > 1e-15 ? gained : 1e-15);
  pace->marked = now;
  pace->mark = cube_share_done;
  if (!forecast->slowest || forecast->slowest->seconds_left < pace->seconds_left)
    forecast->slowest = pace;
}

void forecast_end_cube(Forecast *forecast, Pace *pace) {
  *pace = (Pace){0};
  if (forecast->slowest == pace)
    forecast->slowest = NULL;
}

static double growth(const Proof *proof, int size) {
  const double ratio = proof->prover->growth(&proof->problem, &proof->ledger, size);
  return ratio > 1 ? ratio : 1;
}

static double by_cubes_done(const Forecast *forecast, const Proof *proof, double now) {
  const double seconds = now > forecast->started ? now - forecast->started : 0;
  const double share = proof->prover->share_done(&proof->ledger);
  const double gained = share - forecast->earlier.share;
  const double expected = forecast->last_size_seconds * growth(proof, proof->ledger.size);
  /* The first cubes are the hardest and start with no twins, so they tell little. */
  if (gained > 0.01 || (gained > 0 && seconds > expected / 100))
    return fmax(0, seconds - forecast->earlier.seconds) * (1 - share) / gained;
  if (expected <= 0 && seconds < 1)
    return -1;
  const double at_least =
      gained > 0 ? 0 : seconds / proof->prover->first_cube_share(&proof->ledger);
  return expected > at_least ? expected : at_least;
}

double forecast_size(const Forecast *forecast, const Proof *proof, double now) {
  const double seconds = by_cubes_done(forecast, proof, now);
  const Pace *slowest = forecast->slowest;
  return slowest && slowest->seconds_left > seconds ? slowest->seconds_left : seconds;
}

double forecast_next_bound(const Forecast *forecast, const Proof *proof, double now) {
  double total = forecast_size(forecast, proof, now);
  double whole_size = total + now - forecast->started;
  for (int size = proof->ledger.size + 1; total >= 0 && size <= proof_lower_bound(proof).hints;
       size++) {
    whole_size *= growth(proof, size);
    total += whole_size;
  }
  return total;
}
