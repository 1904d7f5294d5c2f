#include "prove/meter.h"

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

Probe meter_probe(Meter *meter, Oracle *oracle, const Question *question) {
  const Probe result = oracle_probe(oracle, question);
  if (result == PROBE_STOPPED || result == PROBE_NO_MEMORY)
    meter->result = result == PROBE_STOPPED ? CUBE_STOPPED : CUBE_NO_MEMORY;
  meter_add(meter, (int64_t)oracle->cost * 1000);
  return result;
}
