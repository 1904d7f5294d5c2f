/* How long the proof would take with the threads to itself, from the pace so far. */
#ifndef MINCLUE_SEARCH_RUN_FORECAST_H
#define MINCLUE_SEARCH_RUN_FORECAST_H

#include "search/proof.h"

/* One worker's progress within a cube. It starts as zeroes. */
typedef struct {
  double started;      /* 0 before the cube's first tick */
  double marked, mark; /* the time of the last estimate, and the share done then */
  double seconds_left;
} Pace;

/* How much of the current size was done, so many seconds into this run's work on it. */
typedef struct {
  double seconds, share;
} Milestone;

typedef struct {
  const Pace *slowest;      /* or NULL */
  double started;           /* the current size, in this run */
  Milestone earlier, later; /* the pace is measured from the earlier */
  double last_size_seconds; /* 0 when unknown */
} Forecast;

/* The ledger has just begun, or resumed, a size. */
void forecast_start_size(Forecast *forecast, const Proof *proof, double now);
/* One of the workers has spent these seconds on something else. Counting them would make a proof
 * look the more hopeless the less time it got. */
void forecast_lend(Forecast *forecast, Pace *pace, double seconds, int worker_count);
void forecast_note_progress(Forecast *forecast, const Proof *proof, double now);
void forecast_note_pace(Forecast *forecast, Pace *pace, double cube_share_done, double now);
void forecast_end_cube(Forecast *forecast, Pace *pace);
/* Seconds until the current size is finished; negative when there is no telling yet. */
double forecast_size(const Forecast *forecast, const Proof *proof, double now);
/* The same until the lower bound rises, which may be several sizes on. */
double forecast_next_bound(const Forecast *forecast, const Proof *proof, double now);

#endif
