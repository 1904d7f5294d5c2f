#include "prove/hitting/meter.h"

enum { TICK_NANOSECONDS = 2000000 };

void meter_add(Meter *meter, int64_t nanoseconds) {
  const ProverCallbacks *callbacks = meter->callbacks;
  meter->unreported += nanoseconds;
  if (meter->unreported < TICK_NANOSECONDS || !callbacks || meter_stopped(meter))
    return;
  const int microseconds = (int)(meter->unreported / 1000);
  meter->unreported = 0;
  if (!callbacks->tick(callbacks->context, microseconds, meter->share_done))
    meter->result = CUBE_STOPPED;
}
