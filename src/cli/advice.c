#include "cli/advice.h"

#include <math.h>

enum {
  HOUR = 3600,
  DAY = 24 * HOUR,
  MOST_ALONE = 3 * DAY,    /* what a person might leave one machine to do */
  MOST_SHARED = 100 * DAY, /* and a few dozen machines */
  FORECAST_MARGIN = 3      /* forecasts are rough */
};

/* To one significant digit. */
static double rounded_up(double seconds) {
  const double unit = pow(10, floor(log10(seconds)));
  return ceil(seconds / unit) * unit;
}

/* The forecast is for one more size. Days are worth spending only if that is the last one. */
static AdvisedStep step_for_seconds(const Arguments *arguments, const minclue_answer *answer,
                                    double seconds) {
  const int gap = answer->hint_count - answer->lower_bound;
  if (arguments->slowed_by && (seconds > HOUR || gap > 2))
    return ADVISE_DROP_FLAG;
  if (seconds <= HOUR)
    return ADVISE_TIME;
  if (seconds <= (gap <= 1 ? MOST_ALONE : DAY))
    return arguments->checkpoint ? ADVISE_TIME : ADVISE_CHECKPOINT;
  return gap <= 1 && seconds <= MOST_SHARED ? ADVISE_SHARDS : ADVISE_OUT_OF_REACH;
}

static AdvisedStep step_for(const Arguments *arguments, const minclue_answer *answer,
                            double seconds) {
  if (answer->ending == MINCLUE_FAILED)
    return ADVISE_NOTHING;
  if (answer->ending == MINCLUE_SHARDS_MISSING)
    return ADVISE_RESUME_PARTS;
  if (answer->census_would_help)
    return ADVISE_INSTALL;
  if (answer->ending == MINCLUE_LIMIT_REACHED)
    return advice_reached_limit(arguments, answer) ? ADVISE_NOTHING : ADVISE_MEMORY;
  if (answer->short_of_memory)
    return ADVISE_MEMORY;
  if (arguments->shard)
    return seconds > MOST_SHARED ? ADVISE_OUT_OF_REACH : ADVISE_RESUME;
  if (answer->found && answer->seconds_to_prove > 0)
    return step_for_seconds(arguments, answer, seconds);
  const bool brief = answer->seconds < (answer->found ? 2 : 60);
  return answer->ending == MINCLUE_OUT_OF_TIME && brief ? ADVISE_RETRY : ADVISE_NOTHING;
}

Advice advice_for(const Arguments *arguments, const minclue_answer *answer) {
  /* Without a checkpoint, another run starts from the beginning. */
  const double seconds =
      fmax(1, answer->seconds_to_prove + (arguments->checkpoint ? 0 : answer->seconds));
  const double needed = FORECAST_MARGIN * seconds;
  const bool limit_will_do = arguments->time_limit == 0 || arguments->time_limit >= needed;
  return (Advice){step_for(arguments, answer, seconds), seconds,
                  limit_will_do ? 0 : rounded_up(needed)};
}
