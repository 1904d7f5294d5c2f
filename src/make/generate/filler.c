/* A backtracker guesses at random, and starts again at growing intervals. */
#include "make/generate/filler.h"

#include <stdlib.h>
#include <string.h>

#include "make/generate/stir.h"
#include "oracle/sat/sat_oracle.h"

/* In failed guesses. PicoSAT, which may be far the faster, gets a turn after each long run. */
enum { FIRST_RUN = 64, LONG_RUN = 8192, LONGEST_RUN = 1 << 28 };

bool filler_init(Filler *filler, const Rules *rules, minclue_simd simd) {
  if (!propagator_init(&filler->propagator, rules) ||
      !backtracker_init(&filler->backtracker, &filler->propagator, simd))
    return false;
  filler->start = calloc((size_t)filler->propagator.mask_count, sizeof *filler->start);
  if (!filler->start)
    return false;
  /* Rules without a grid are then refuted once, and not for each naming of the digits. */
  for (int x = 0; rules->traits.digits_interchangeable && x < rules->side; x++)
    filler->givens[x] = (uint8_t)(x + 1);
  filler->alive = propagator_start(&filler->propagator, filler->start, filler->givens);
  return true;
}

void filler_release(Filler *filler) {
  free(filler->start);
  backtracker_release(&filler->backtracker);
  propagator_release(&filler->propagator);
}

static Probe backtrack(Filler *filler, int run, const Deadline *deadline, uint8_t *grid) {
  backtracker_start(&filler->backtracker, filler->start, NULL, 0);
  for (int spent = 0; spent < run; spent += FIRST_RUN) {
    switch (backtracker_next(&filler->backtracker, FIRST_RUN)) {
    case BACKTRACK_SOLUTION: backtracker_read(&filler->backtracker, grid); return PROBE_ONE;
    case BACKTRACK_EXHAUSTED: return PROBE_NONE;
    case BACKTRACK_NO_MEMORY: return PROBE_NO_MEMORY;
    case BACKTRACK_STUBBORN: break;
    }
    if (deadline_passed(deadline))
      break;
  }
  return PROBE_STOPPED;
}

/* It is steered towards a random digit in each cell. */
static Probe ask_picosat(const Filler *filler, Random *random, int run, const Deadline *deadline,
                         uint8_t *grid) {
  const Rules *rules = filler->propagator.rules;
  Oracle *sat = sat_oracle_new(rules);
  if (!sat)
    return PROBE_NO_MEMORY;
  Literal wanted[MAX_CELLS];
  for (int cell = 0; cell < rules->cell_count; cell++)
    wanted[cell] = literal_of(rules->side, cell, 1 + random_below(random, rules->side));
  sat->deadline = deadline;
  oracle_load(sat, filler->givens);
  const Probe result = oracle_probe(sat, &(Question){.wanted = wanted,
                                                     .wanted_count = rules->cell_count,
                                                     .one_is_enough = true,
                                                     .most_guesses = run / 4});
  memcpy(grid, sat->solutions[0], (size_t)rules->cell_count);
  oracle_free(sat);
  return result;
}

static Probe search(Filler *filler, Random *random, const Deadline *deadline, uint8_t *grid) {
  backtracker_forget(&filler->backtracker);
  filler->backtracker.random.state = random_next(random);
  for (int run = FIRST_RUN;; run += run < LONGEST_RUN ? run / 2 : 0) {
    Probe result = backtrack(filler, run, deadline, grid);
    if (result == PROBE_STOPPED && run >= LONG_RUN && !deadline_passed(deadline))
      result = ask_picosat(filler, random, run, deadline, grid);
    if (result != PROBE_STOPPED || deadline_passed(deadline))
      return result;
  }
}

Probe filler_fill(Filler *filler, Random *random, const Deadline *deadline, uint8_t *grid) {
  const Probe result = filler->alive ? search(filler, random, deadline, grid) : PROBE_NONE;
  if (result == PROBE_ONE)
    stir(filler->propagator.rules, random, grid);
  return result;
}
