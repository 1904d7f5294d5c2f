#include "oracle/general/backtracker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "support/array.h"

static uint32_t *position_at(const Backtracker *self, int depth) {
  return self->positions + depth * self->propagator->mask_count;
}

static bool reserve(Backtracker *self, int depth) {
  return ARRAY_RESERVE(self->positions, self->capacity,
                       (size_t)(depth + 1) * (size_t)self->propagator->mask_count);
}

static uint32_t *copy_to(const Backtracker *self, int depth, const uint32_t *position) {
  return memcpy(position_at(self, depth), position,
                (size_t)self->propagator->mask_count * sizeof *position);
}

bool backtracker_init(Backtracker *self, Propagator *propagator, minclue_simd simd) {
  *self = (Backtracker){.propagator = propagator};
  return branching_init(&self->branching, propagator, simd) && reserve(self, 0);
}

void backtracker_release(Backtracker *self) {
  branching_release(&self->branching);
  free(self->positions);
}

void backtracker_forget(Backtracker *self) {
  branching_forget(&self->branching);
  self->random = (Random){0};
}

uint32_t *backtracker_start(Backtracker *self, const uint32_t *position, const Literal *wanted,
                            int wanted_count) {
  const Rules *rules = self->propagator->rules;
  self->depth = self->barren_depth = 0;
  self->finished = self->has_failed = false;
  self->guide = NULL;
  self->wanted = wanted;
  self->wanted_count = wanted_count;
  memset(self->wanted_digits, 0, (size_t)rules->cell_count * sizeof *self->wanted_digits);
  for (int i = 0; i < wanted_count; i++) {
    const Candidate candidate = candidate_of(rules->side, wanted[i]);
    self->wanted_digits[candidate.cell] |= 1U << candidate.digit_index;
  }
  return copy_to(self, 0, position);
}

static bool is_guided(const Backtracker *self, Candidate candidate) {
  return self->guide && self->guide[candidate.cell] == candidate.digit_index + 1;
}

/* Wanted literals are guessed first, so that two solutions share them; but only until a guess
 * fails, since on a tight board that leads far astray. */
static int find_wanted_cell(const Backtracker *self, const uint32_t *position, Branch *branch) {
  while (!self->has_failed && branch->next_wanted < self->wanted_count) {
    const Candidate candidate =
        candidate_of(self->propagator->rules->side, self->wanted[branch->next_wanted++]);
    if (candidate_is_open(position, candidate) && (!self->guide || is_guided(self, candidate)))
      return candidate.cell;
  }
  return NO_CONSTRAINT;
}

/* False if the node is a solution. */
static bool open_branch(Backtracker *self) {
  const uint32_t *position = position_at(self, self->depth);
  Branch branch = {.next_wanted = self->depth ? self->branches[self->depth - 1].next_wanted : 0};
  branch.constraint = find_wanted_cell(self, position, &branch);
  if (branch.constraint == NO_CONSTRAINT)
    branch.constraint =
        branching_choose(&self->branching, position, (uint32_t)random_next(&self->random));
  if (branch.constraint == NO_CONSTRAINT)
    return false;
  branch.untried = position[branch.constraint];
  assert(self->depth < MAX_CELLS && !(branch.untried & SATISFIED));
  self->branches[self->depth] = branch;
  return true;
}

/* The guide's literal goes first, then a wanted one, then any. Chance decides among equals, since
 * solutions that resemble each other rule out fewer hint sets. */
static void choose_guess(Backtracker *self, Branch *branch) {
  enum { NOISE_BITS = 5, WANTED = 1 << NOISE_BITS, GUIDED = 2 * WANTED };
  uint64_t noise = random_next(&self->random);
  int best_score = -1, best_bit = 0;
  for (uint32_t rest = branch->untried; rest; rest &= rest - 1) {
    const int bit = __builtin_ctz(rest);
    const Candidate candidate = propagator_candidate(self->propagator, branch->constraint, bit);
    const bool wanted = self->wanted_digits[candidate.cell] >> candidate.digit_index & 1;
    const int score = is_guided(self, candidate) * GUIDED + wanted * WANTED + (int)(noise % WANTED);
    noise = noise >> NOISE_BITS | noise << (64 - NOISE_BITS);
    if (score > best_score) {
      best_score = score;
      best_bit = bit;
      branch->guess = candidate;
    }
  }
  branch->untried &= ~(1U << best_bit);
}

/* Climbs to the nearest node with a literal left to try. False if there is none. */
static bool back_up(Backtracker *self) {
  do {
    if (!self->depth)
      return false;
  } while (!self->branches[--self->depth].untried);
  if (self->barren_depth > self->depth + 1)
    self->barren_depth = self->depth + 1;
  return true;
}

Backtrack backtracker_next(Backtracker *self, int failures) {
  while (failures > 0) {
    if (self->finished) {
      if (!back_up(self))
        return BACKTRACK_EXHAUSTED;
    } else if (!open_branch(self)) {
      self->finished = true;
      self->barren_depth = self->depth + 1;
      return BACKTRACK_SOLUTION;
    } else if (!reserve(self, self->depth + 1)) {
      return BACKTRACK_NO_MEMORY;
    }
    Branch *branch = &self->branches[self->depth++];
    choose_guess(self, branch);
    self->guesses++;
    uint32_t *position = copy_to(self, self->depth, position_at(self, self->depth - 1));
    self->finished = !propagator_place(self->propagator, position, branch->guess);
    if (self->finished) {
      branching_note_failure(&self->branching, branch->constraint);
      self->has_failed = true;
      failures--;
    }
  }
  return BACKTRACK_STUBBORN;
}

void backtracker_read(const Backtracker *self, uint8_t *grid) {
  const uint32_t *position = position_at(self, self->depth);
  for (int cell = 0, count = self->propagator->rules->cell_count; cell < count; cell++)
    grid[cell] = (uint8_t)(__builtin_ctz(position[cell]) + 1);
}

int backtracker_list_barren(const Backtracker *self, Literal *guesses) {
  assert(self->barren_depth <= self->depth);
  for (int depth = 0; depth < self->barren_depth; depth++) {
    const Candidate guess = self->branches[depth].guess;
    guesses[depth] = literal_of(self->propagator->rules->side, guess.cell, guess.digit_index + 1);
  }
  return self->barren_depth;
}

void backtracker_restart_barren(Backtracker *self) {
  /* The node that has just failed has no position to start from. */
  self->finished = self->barren_depth == self->depth;
  self->depth = self->barren_depth;
}

void backtracker_leave_barren(Backtracker *self) {
  self->finished = true;
  self->depth = self->barren_depth;
}
