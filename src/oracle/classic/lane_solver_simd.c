/* The search loop of the lanes. Each step is one round of inference in all of them; only the few
 * that are then stuck, solved or dead get attention of their own. */
#include "oracle/classic/lane_inference.h"

#include <assert.h>
#include <string.h>

#include "rules/rules.h"

VECTOR_INLINE unsigned first_lane(unsigned set) { return (unsigned)__builtin_ctz(set); }

/* The last vector overlaps the one before it, so that nothing past the 27 words is touched. */
VECTOR_INLINE int vector_start(int word) {
  return word + VECTOR32_LANES > LANE_WORDS ? LANE_WORDS - VECTOR32_LANES : word;
}

/* A digit and its candidate bit are the exponent and the value of one float, so a conversion does
 * the work of a shift by lanes or of a bit scan. A blank becomes a half, which truncates to 0. */
enum { EXPONENT_SHIFT = 23, EXPONENT_OF_HALF = 126 };

static void position_from_givens(const uint8_t *givens, LanePosition *position) {
  UNROLL
  for (int word = 0; word < LANE_WORDS; word += VECTOR32_LANES) {
    Vector32 words = {0};
    UNROLL
    for (int band = 0; band < 3; band++) {
      const Vector32 digits = vector32_from_bytes(givens + LANE_WORDS * band + vector_start(word));
      const FloatVector32 powers = (FloatVector32)((digits + EXPONENT_OF_HALF) << EXPONENT_SHIFT);
      const SignedVector32 bits = __builtin_convertvector(powers, SignedVector32);
      words |= (Vector32)(bits | ((bits == 0) & FIELD)) << FIELD_BITS * band;
    }
    memcpy(position->words + vector_start(word), &words, sizeof words);
  }
}

static void read_solution(const LaneSolver *solver, unsigned lane, uint8_t *grid) {
  LanePosition position;
  lane_save(solver, lane, &position);
  UNROLL
  for (int word = 0; word < LANE_WORDS; word += VECTOR32_LANES) {
    SignedVector32 words;
    memcpy(&words, position.words + vector_start(word), sizeof words);
    UNROLL
    for (int band = 0; band < 3; band++) {
      const FloatVector32 powers =
          __builtin_convertvector(words >> FIELD_BITS * band & FIELD, FloatVector32);
      vector32_to_bytes(((Vector32)powers >> EXPONENT_SHIFT) - EXPONENT_OF_HALF,
                        grid + LANE_WORDS * band + vector_start(word));
    }
  }
  assert(basic_rules_solved_by((Box){3, 3}, solver->jobs[lane]->givens, grid));
}

/* The lanes that work on this lane's job, itself included. */
static unsigned partners(const LaneSolver *solver, unsigned lane) {
  if (!solver->shared)
    return 1U << lane;
  unsigned set = 0;
  for (unsigned other = 0; other < LANE_COUNT; other++)
    set |= (unsigned)(solver->jobs[other] == solver->jobs[lane]) << other;
  return set & solver->busy;
}

static void occupy_idle_lane(LaneSolver *solver, LaneJob *job, const LanePosition *position) {
  assert(solver->busy != ALL_LANES);
  const unsigned lane = first_lane(~solver->busy);
  lane_restore(solver, lane, position);
  solver->jobs[lane] = job;
  solver->bottoms[lane] = solver->tops[lane] = 0;
  solver->busy |= 1U << lane;
  const bool watched = solver->plan.visit || (job->solution && !job->count);
  solver->watched = (solver->watched & ~(1U << lane)) | (unsigned)watched << lane;
}

static void share_work(LaneSolver *solver) {
  for (unsigned set = solver->busy; set && solver->busy != ALL_LANES; set &= set - 1) {
    const unsigned giver = first_lane(set);
    if (solver->bottoms[giver] == solver->tops[giver])
      continue;
    occupy_idle_lane(solver, solver->jobs[giver], &solver->stacks[solver->bottoms[giver]++][giver]);
    solver->shared = true;
  }
}

static void fill_idle_lanes(LaneSolver *solver) {
  while (solver->busy != ALL_LANES && solver->next_job < solver->plan.job_count) {
    LaneJob *job = &solver->plan.jobs[solver->next_job++];
    LanePosition position;
    position_from_givens(job->givens, &position);
    if (job->barred_digit)
      position.words[job->barred_cell % LANE_WORDS] &=
          ~(1U << (job->barred_cell / LANE_WORDS * FIELD_BITS + job->barred_digit - 1));
    occupy_idle_lane(solver, job, &position);
  }
  if (!solver->plan.solitary)
    share_work(solver);
}

static void count_solutions(LaneSolver *solver, unsigned lane, unsigned count) {
  const LanePlan *plan = &solver->plan;
  LaneJob *job = solver->jobs[lane];
  assert(!job->finished);
  if (job->solution && !job->count)
    read_solution(solver, lane, job->solution);
  bool wanted = true;
  if (plan->visit) {
    uint8_t grid[81];
    read_solution(solver, lane, grid);
    wanted = plan->visit(plan->context, grid);
  } else {
    solver->watched &= ~(1U << lane);
  }
  solver->fruitful |= 1U << lane;
  job->count += count;
  job->finished = job->count > plan->limit - 1; /* never, when 0 wraps around */
  if (job->finished)
    job->count = plan->limit;
  if (job->finished || !wanted)
    solver->busy &= ~partners(solver, lane);
}

static void backtrack(LaneSolver *solver, unsigned lane) {
  if (solver->tops[lane] > solver->bottoms[lane]) {
    lane_restore(solver, lane, &solver->stacks[--solver->tops[lane]][lane]);
    return;
  }
  solver->jobs[lane]->finished = partners(solver, lane) == 1U << lane;
  solver->busy &= ~(1U << lane);
}

typedef struct {
  unsigned word, shift;
} CellField;

/* For a position without pairs, where three candidates are the fewest possible. */
static CellField fewest_candidates(const LanePosition *position) {
  CellField best = {0, 0};
  int fewest = FIELD_BITS;
  for (unsigned word = 0; word < LANE_WORDS && fewest > 3; word++)
    for (unsigned shift = 0; shift < 3 * FIELD_BITS; shift += FIELD_BITS) {
      const int count = __builtin_popcount(position->words[word] >> shift & FIELD);
      if (count > 1 && count < fewest) {
        fewest = count;
        best = (CellField){word, shift};
      }
    }
  return best;
}

static CellField chosen_pair(uint32_t choice) {
  return (CellField){(unsigned)box_word(choice >> CHOICE_STACK & 3, __builtin_ctz(choice)),
                     FIELD_BITS * (choice >> CHOICE_BAND & 3)};
}

/* The lane goes on with a cell's lowest digit, and its other digits wait on the stack. */
static void guess(LaneSolver *solver, unsigned lane) {
  assert(solver->tops[lane] < LANE_DEPTH);
  LanePosition *waiting = &solver->stacks[solver->tops[lane]++][lane];
  lane_save(solver, lane, waiting);
  const uint32_t choice = solver->choices[lane];
  const CellField cell = choice ? chosen_pair(choice) : fewest_candidates(waiting);
  const uint32_t word = solver->words[cell.word][lane];
  const uint32_t digits = word & (uint32_t)FIELD << cell.shift, lowest = digits & -digits;
  assert(digits != lowest); /* or one of the two subtrees would be the whole again */
  waiting->words[cell.word] = word ^ lowest;
  solver->words[cell.word][lane] = word ^ digits ^ lowest;
}

/* A bit for each busy lane that needs attention. */
typedef struct {
  unsigned dead, solved, stuck;
  unsigned doubled; /* stuck, with exactly two solutions */
} LaneEvents;

static __attribute__((noinline)) LaneEvents infer_all(LaneSolver *solver) {
  LaneEvents events = {0, 0, 0, 0};
  for (unsigned first = 0; first < LANE_COUNT; first += VECTOR32_LANES) {
    const unsigned busy = solver->busy >> first & ((1U << VECTOR32_LANES) - 1);
    if (!busy)
      continue;
    Vector32 *words = (Vector32 *)&solver->words[0][first];
    const Inference inferred = infer(words);
    const unsigned alive = busy & ~inferred.dead, stuck = alive & inferred.open & ~inferred.changed;
    events.dead |= (busy & inferred.dead) << first;
    events.solved |= (alive & ~inferred.open) << first;
    if (!stuck)
      continue;
    const GuessChoices chosen = choose_guesses(words);
    *(Vector32 *)&solver->choices[first] = chosen.choices;
    events.stuck |= stuck << first;
    events.doubled |= (stuck & chosen.few_open) << first;
  }
  return events;
}

int SIMD_NAME(lane_solver_run)(LaneSolver *solver, int steps) {
  for (int step = 0; step < steps; step++) {
    fill_idle_lanes(solver);
    if (!solver->busy)
      return step;
    const LaneEvents events = infer_all(solver);
    /* Solutions that someone wants to see cannot be counted in twos. */
    const unsigned doubled = events.doubled & ~solver->watched;
    for (unsigned set = events.stuck & ~doubled; set; set &= set - 1)
      guess(solver, first_lane(set));
    /* A solution may finish a job, and so release the lanes after it. */
    for (unsigned set = events.solved | doubled; (set &= solver->busy); set &= set - 1)
      count_solutions(solver, first_lane(set), 1 + (doubled >> first_lane(set) & 1));
    for (unsigned set = solver->busy & (events.dead | events.solved | doubled); set; set &= set - 1)
      backtrack(solver, first_lane(set));
  }
  return steps;
}
