#include "cli/duration.h"

#include <stdio.h>

Duration duration_of(double seconds) {
  static const struct {
    double seconds;
    const char *name;
  } UNITS[] = {{31557600, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}, {1, "s"}};
  size_t unit = 0;
  while (UNITS[unit].seconds > 1 && seconds < 2 * UNITS[unit].seconds)
    unit++;
  const double amount = seconds / UNITS[unit].seconds;
  Duration duration = {"over a million years", amount > 1e6};
  if (duration.is_vast)
    return duration;
  snprintf(duration.text, sizeof duration.text, amount < 10 ? "%.2g %s" : "%.0f %s",
           amount < 0.1 ? 0.1 : amount, UNITS[unit].name);
  return duration;
}
