/* Climbs through the grades. Trials are Berthier's trial and error: a candidate goes if placing it
 * ends in a contradiction at one depth less, and depth 0 is singles. Each depth includes the one
 * before, so it starts where that one stopped. None includes basics, which work on a copy. */
#include "make/grade/grader.h"

#include <stdlib.h>
#include <string.h>

#include "make/grade/reasoner.h"
#include "support/array.h"

/* Each depth has a frame of three arrays, all as long as a position. */
enum { TRIAL, CLEARED, CHOSEN, FRAME_ARRAYS };
/* Depth 0 makes no trials, so its frame serves the puzzle itself. */
enum { PUZZLE, TRUTH, SPARE };

struct Grader {
  const Rules *rules;
  Reasoner *reasoner;
  uint32_t *frames;
  size_t capacity;
};

Grader *grader_new(const Rules *rules) {
  Grader *grader = calloc(1, sizeof *grader);
  if (!grader)
    return NULL;
  grader->rules = rules_retain(rules);
  grader->reasoner =
      rules->traits.classic ? classic_reasoner_new(rules) : general_reasoner_new(rules);
  if (grader->reasoner)
    return grader;
  grader_free(grader);
  return NULL;
}

void grader_free(Grader *grader) {
  if (!grader)
    return;
  if (grader->reasoner)
    grader->reasoner->methods->free(grader->reasoner);
  rules_release(grader->rules);
  free(grader->frames);
  free(grader);
}

const Rules *grader_rules(const Grader *grader) { return grader->rules; }

static size_t position_bytes(const Grader *grader) {
  return (size_t)grader->reasoner->position_words * sizeof(uint32_t);
}

static uint32_t *array_of(const Grader *grader, int depth, int which) {
  return grader->frames + (depth * FRAME_ARRAYS + which) * grader->reasoner->position_words;
}

static bool reserve_frames(Grader *grader, int depth) {
  const int words = (depth + 1) * FRAME_ARRAYS * grader->reasoner->position_words;
  return ARRAY_RESERVE(grader->frames, grader->capacity, (size_t)words);
}

/* ---- Trials ---- */

typedef enum { SWEEP_IDLE, SWEEP_STRUCK, SWEEP_FAILED } Sweep;

static bool deepen(Grader *grader, uint32_t *position, int depth);

static bool draw_trials(Grader *grader, uint32_t *position, int depth) {
  for (int each = 1; each <= depth; each++)
    if (!deepen(grader, position, each))
      return false;
  return true;
}

/* Tries the chosen candidates that are not cleared. A trial that survives clears all that it
 * placed, since a trial of one of those could only draw less. */
static Sweep sweep(Grader *grader, uint32_t *position, int depth, const uint32_t *chosen) {
  Reasoner *reasoner = grader->reasoner;
  const ReasonerMethods *methods = reasoner->methods;
  uint32_t *trial = array_of(grader, depth, TRIAL), *cleared = array_of(grader, depth, CLEARED);
  Sweep result = SWEEP_IDLE;
  for (int word = 0; word < reasoner->literal_words; word++)
    for (uint32_t left; (left = position[word] & chosen[word] & ~cleared[word]);) {
      const int bit = 32 * word + __builtin_ctz(left);
      memcpy(trial, position, position_bytes(grader));
      if (methods->place(reasoner, trial, bit) && draw_trials(grader, trial, depth - 1)) {
        methods->add_placed(reasoner, trial, cleared);
        continue;
      }
      if (reasoner->effort.stopped || !methods->strike(reasoner, position, bit) ||
          !draw_trials(grader, position, depth - 1))
        return SWEEP_FAILED;
      methods->add_placed(reasoner, position, cleared);
      result = SWEEP_STRUCK;
    }
  return result;
}

/* For a position on which the depth before has no more to say. False at a contradiction, or when
 * the effort stops. Cells with two candidates go first, since a strike there places a digit. */
static bool deepen(Grader *grader, uint32_t *position, int depth) {
  const Reasoner *reasoner = grader->reasoner;
  const ReasonerMethods *methods = reasoner->methods;
  uint32_t *cleared = array_of(grader, depth, CLEARED), *chosen = array_of(grader, depth, CHOSEN);
  Sweep result = SWEEP_STRUCK;
  while (result == SWEEP_STRUCK && !methods->is_solved(reasoner, position)) {
    /* In the puzzle itself, no true candidate can fail. */
    if (position == array_of(grader, 0, PUZZLE))
      memcpy(cleared, array_of(grader, 0, TRUTH), position_bytes(grader));
    else
      memset(cleared, 0, position_bytes(grader));
    memset(chosen, 0, position_bytes(grader));
    methods->add_placed(reasoner, position, cleared);
    methods->add_paired(reasoner, position, chosen);
    result = sweep(grader, position, depth, chosen);
    if (result == SWEEP_IDLE)
      result = sweep(grader, position, depth, position);
  }
  return result != SWEEP_FAILED;
}

/* ---- Grades ---- */

/* Applies the inference of a grade, after all those below it. */
static minclue_status climb(Grader *grader, const uint8_t *puzzle, const uint8_t *solution,
                            int grade, bool *solved) {
  Reasoner *reasoner = grader->reasoner;
  const ReasonerMethods *methods = reasoner->methods;
  const int depth = grade > MINCLUE_GRADE_BASICS ? grade - MINCLUE_GRADE_BASICS : 0;
  if (!reserve_frames(grader, depth))
    return MINCLUE_NO_MEMORY;
  uint32_t *position = array_of(grader, 0, PUZZLE);
  bool holds = true;
  if (grade == MINCLUE_GRADE_SINGLES) {
    holds = methods->start(reasoner, position, puzzle);
  } else if (grade == MINCLUE_GRADE_BASICS) {
    position = memcpy(array_of(grader, 0, SPARE), position, position_bytes(grader));
    holds = methods->apply_basics(reasoner, position, solution);
  } else {
    methods->add_grid(reasoner, solution,
                      memset(array_of(grader, 0, TRUTH), 0, position_bytes(grader)));
    holds = deepen(grader, position, depth);
  }
  *solved = holds && methods->is_solved(reasoner, position);
  /* A puzzle with one solution has no contradiction, and falls to a trial for each cell. */
  return reasoner->effort.stopped                      ? MINCLUE_STOPPED
         : !holds || depth > grader->rules->cell_count ? MINCLUE_INTERNAL_ERROR
                                                       : MINCLUE_OK;
}

minclue_status grader_rate(Grader *grader, const uint8_t *puzzle, const uint8_t *solution,
                           int hardest, const Deadline *deadline, int *grade) {
  grader->reasoner->effort = (Effort){.deadline = deadline};
  for (*grade = MINCLUE_GRADE_SINGLES; *grade <= hardest; ++*grade) {
    bool solved = false;
    const minclue_status status = climb(grader, puzzle, solution, *grade, &solved);
    if (status)
      *grade = MINCLUE_GRADE_NONE;
    if (status || solved)
      return status;
  }
  return MINCLUE_OK;
}
