/* The search loop of the lanes. Each step is one round of inference in all of them; only the few
 * that are then stuck, solved or dead get attention of their own. */
#include "oracle/classic/lanes_infer.h"

#include <string.h>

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

static void read_solution(const Lanes *lanes, unsigned lane, uint8_t *grid) {
  LanePosition position;
  lane_save(lanes, lane, &position);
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
}

/* The lanes that work on this lane's job, itself included. */
static unsigned partners(const Lanes *lanes, unsigned lane) {
  if (!lanes->shared)
    return 1U << lane;
  unsigned set = 0;
  for (unsigned other = 0; other < LANE_COUNT; other++)
    set |= (unsigned)(lanes->jobs[other] == lanes->jobs[lane]) << other;
  return set & lanes->busy;
}

static void occupy_idle_lane(Lanes *lanes, LaneJob *job, const LanePosition *position) {
  const unsigned lane = first_lane(~lanes->busy);
  lane_restore(lanes, lane, position);
  lanes->jobs[lane] = job;
  lanes->bottoms[lane] = lanes->tops[lane] = 0;
  lanes->busy |= 1U << lane;
  const bool watched = lanes->plan.visit || (job->solution && !job->count);
  lanes->watched = (lanes->watched & ~(1U << lane)) | (unsigned)watched << lane;
}

static void share_work(Lanes *lanes) {
  for (unsigned set = lanes->busy; set && lanes->busy != ALL_LANES; set &= set - 1) {
    const unsigned giver = first_lane(set);
    if (lanes->bottoms[giver] == lanes->tops[giver])
      continue;
    occupy_idle_lane(lanes, lanes->jobs[giver], &lanes->stacks[lanes->bottoms[giver]++][giver]);
    lanes->shared = true;
  }
}

static void fill_idle_lanes(Lanes *lanes) {
  while (lanes->busy != ALL_LANES && lanes->next_job < lanes->plan.job_count) {
    LaneJob *job = &lanes->plan.jobs[lanes->next_job++];
    LanePosition position;
    position_from_givens(job->givens, &position);
    occupy_idle_lane(lanes, job, &position);
  }
  if (!lanes->plan.solitary)
    share_work(lanes);
}

static void count_solutions(Lanes *lanes, unsigned lane, unsigned count) {
  const LanePlan *plan = &lanes->plan;
  LaneJob *job = lanes->jobs[lane];
  if (job->solution && !job->count)
    read_solution(lanes, lane, job->solution);
  bool wanted = true;
  if (plan->visit) {
    uint8_t grid[81];
    read_solution(lanes, lane, grid);
    wanted = plan->visit(plan->context, grid);
  } else {
    lanes->watched &= ~(1U << lane);
  }
  lanes->fruitful |= 1U << lane;
  job->count += count;
  job->finished = job->count > plan->limit - 1; /* never, when 0 wraps around */
  if (job->finished)
    job->count = plan->limit;
  if (job->finished || !wanted)
    lanes->busy &= ~partners(lanes, lane);
}

static void backtrack(Lanes *lanes, unsigned lane) {
  if (lanes->tops[lane] > lanes->bottoms[lane]) {
    lane_restore(lanes, lane, &lanes->stacks[--lanes->tops[lane]][lane]);
    return;
  }
  lanes->jobs[lane]->finished = partners(lanes, lane) == 1U << lane;
  lanes->busy &= ~(1U << lane);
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
static void guess(Lanes *lanes, unsigned lane) {
  LanePosition *waiting = &lanes->stacks[lanes->tops[lane]++][lane];
  lane_save(lanes, lane, waiting);
  const uint32_t choice = lanes->choices[lane];
  const CellField cell = choice ? chosen_pair(choice) : fewest_candidates(waiting);
  const uint32_t word = lanes->words[cell.word][lane];
  const uint32_t digits = word & (uint32_t)FIELD << cell.shift, lowest = digits & -digits;
  waiting->words[cell.word] = word ^ lowest;
  lanes->words[cell.word][lane] = word ^ digits ^ lowest;
}

/* A bit for each busy lane that needs attention. */
typedef struct {
  unsigned dead, solved, stuck;
  unsigned doubled; /* stuck, with exactly two solutions */
} LaneEvents;

static __attribute__((noinline)) LaneEvents infer_all(Lanes *lanes) {
  LaneEvents events = {0, 0, 0, 0};
  for (unsigned first = 0; first < LANE_COUNT; first += VECTOR32_LANES) {
    const unsigned busy = lanes->busy >> first & ((1U << VECTOR32_LANES) - 1);
    if (!busy)
      continue;
    Vector32 *words = (Vector32 *)&lanes->words[0][first];
    const Inference inferred = infer(words);
    const unsigned alive = busy & ~inferred.dead, stuck = alive & inferred.open & ~inferred.changed;
    events.dead |= (busy & inferred.dead) << first;
    events.solved |= (alive & ~inferred.open) << first;
    if (!stuck)
      continue;
    const GuessChoices chosen = choose_guesses(words);
    *(Vector32 *)&lanes->choices[first] = chosen.choices;
    events.stuck |= stuck << first;
    events.doubled |= (stuck & chosen.few_open) << first;
  }
  return events;
}

int SIMD_NAME(lanes_run)(Lanes *lanes, int steps) {
  for (int step = 0; step < steps; step++) {
    fill_idle_lanes(lanes);
    if (!lanes->busy)
      return step;
    const LaneEvents events = infer_all(lanes);
    /* Solutions that someone wants to see cannot be counted in twos. */
    const unsigned doubled = events.doubled & ~lanes->watched;
    for (unsigned set = events.stuck & ~doubled; set; set &= set - 1)
      guess(lanes, first_lane(set));
    /* A solution may finish a job, and so release the lanes after it. */
    for (unsigned set = events.solved | doubled; (set &= lanes->busy); set &= set - 1)
      count_solutions(lanes, first_lane(set), 1 + (doubled >> first_lane(set) & 1));
    for (unsigned set = lanes->busy & (events.dead | events.solved | doubled); set; set &= set - 1)
      backtrack(lanes, first_lane(set));
  }
  return steps;
}
