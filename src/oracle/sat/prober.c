/* A solver is built with some clues folded into its formula, and serves any board that has them;
 * the board's other clues are assumptions. The second solution is asked for with a clause that
 * blocks the first. That clause has a switch, a new variable that is assumed on for one call and
 * then fixed off. Dead switches slow the solver down, so it is rebuilt now and then. */
#include "oracle/sat/prober.h"

#include <string.h>

#include "rules/board.h"

enum { USES_OF_A_SOLVER = 80 };

typedef struct {
  Prober *prober;
  const Deadline *deadline;
  int guesses;
  int assumptions[MAX_CELLS + 1], count;
} Call;

void prober_free(Prober *prober) {
  sat_solver_free(prober->solver);
  prober->solver = NULL;
}

/* Narrows `common` to these clues, and says whether the folded ones are still among them. */
static bool meet(Prober *prober, const uint8_t *clues) {
  bool kept = true;
  for (int cell = 0; cell < prober->rules->cell_count; cell++)
    if (prober->common[cell] != clues[cell]) {
      prober->common[cell] = 0;
      kept &= !prober->encoding.folded[cell];
    }
  return kept;
}

static bool rebuild(Prober *prober, const uint8_t *folded, const uint8_t *clues,
                    const Deadline *deadline) {
  prober_free(prober);
  encoding_init(&prober->encoding, prober->rules, folded);
  memcpy(prober->common, clues, (size_t)prober->rules->cell_count);
  prober->uses = 0;
  prober->steered = false;
  prober->solver = encoding_new_solver(&prober->encoding, deadline);
  return prober->solver != NULL;
}

/* Up to 9x9 one formula serves all boards well. Above that, folding more saves more than it costs.
 */
static bool folds_enough(const Rules *rules, const uint8_t *folded, const uint8_t *clues) {
  return rules->side <= 9 || grid_clue_count(folded, rules->cell_count) * 5 / 4 + rules->side / 2 >=
                                 grid_clue_count(clues, rules->cell_count);
}

static bool prepare(Prober *prober, const uint8_t *clues, const Deadline *deadline) {
  const Rules *rules = prober->rules;
  if (!prober->solver || sat_solver_is_broken(prober->solver))
    return rebuild(prober, clues, clues, deadline);
  if (meet(prober, clues) && ++prober->uses < USES_OF_A_SOLVER &&
      folds_enough(rules, prober->encoding.folded, clues))
    return true;
  return rebuild(prober, folds_enough(rules, prober->common, clues) ? prober->common : clues, clues,
                 deadline);
}

/* Makes guesses set these literals, and clear all others. */
static void steer(Prober *prober, const Literal *literals, int count) {
  const Encoding *encoding = &prober->encoding;
  for (int i = 0; i < encoding->variable_count; i++)
    prober->preferences[i] = -(i + 1);
  for (int i = 0; i < count; i++) {
    const int variable = encoding->variables[literals[i]];
    if (variable)
      prober->preferences[variable - 1] = variable;
  }
  sat_solver_prefer(prober->solver, prober->preferences, encoding->variable_count);
  prober->steered = true;
}

static void steer_to_grid(Prober *prober, const uint8_t *grid) {
  Literal literals[MAX_CELLS];
  for (int cell = 0; cell < prober->rules->cell_count; cell++)
    literals[cell] = literal_of(prober->rules->side, cell, grid[cell]);
  steer(prober, literals, prober->rules->cell_count);
}

static void stop_steering(Prober *prober) {
  if (prober->steered)
    sat_solver_forget_preferences(prober->solver, prober->encoding.variable_count);
  prober->steered = false;
}

static SatResult find(Call *call, uint8_t *grid) {
  Prober *prober = call->prober;
  const SatResult result =
      sat_solver_try(prober->solver, call->assumptions, call->count, call->guesses, call->deadline);
  if (result == SAT_SATISFIABLE)
    encoding_read_model(&prober->encoding, prober->solver, grid);
  return result;
}

static SatResult find_first(Call *call, const Question *question, uint8_t *grid) {
  if (question->known) {
    memmove(grid, question->known, (size_t)call->prober->rules->cell_count);
    return SAT_SATISFIABLE;
  }
  if (question->wanted_count)
    steer(call->prober, question->wanted, question->wanted_count);
  else
    stop_steering(call->prober);
  return find(call, grid);
}

static SatResult find_other(Call *call, const uint8_t *clues, const uint8_t *first, uint8_t *grid) {
  Prober *prober = call->prober;
  int clause[MAX_CELLS + 1];
  const int off = -(prober->encoding.last_variable + 1 + prober->uses);
  clause[0] = off;
  const int count = encoding_blocking_clause(&prober->encoding, first, clues, clause + 1);
  sat_solver_add(prober->solver, clause, count + 1);
  call->assumptions[call->count++] = -off;
  steer_to_grid(prober, first);
  const SatResult result = find(call, grid);
  sat_solver_add(prober->solver, &off, 1);
  return result;
}

static Probe probe_of(SatResult result, Probe if_found, Probe if_not) {
  switch (result) {
  case SAT_SATISFIABLE: return if_found;
  case SAT_UNSATISFIABLE: return if_not;
  case SAT_STOPPED: return PROBE_STOPPED;
  default: return PROBE_NO_MEMORY;
  }
}

Probe prober_probe(Prober *prober, const uint8_t *clues, const Question *question, Oracle *oracle) {
  if (!prepare(prober, clues, oracle->deadline))
    return PROBE_NO_MEMORY;
  if (oracle->solver_bytes < prober->encoding.solver_bytes)
    oracle->solver_bytes = prober->encoding.solver_bytes;
  Call call = {.prober = prober,
               .deadline = oracle->deadline,
               .guesses = question->most_guesses ? question->most_guesses : -1};
  call.count = encoding_grid_variables(&prober->encoding, clues, NULL, call.assumptions);
  if (call.count < 0)
    return PROBE_NONE;
  const SatResult first = find_first(&call, question, oracle->solutions[0]);
  if (first != SAT_SATISFIABLE || question->one_is_enough)
    return probe_of(first, PROBE_ONE, PROBE_NONE);
  return probe_of(find_other(&call, clues, oracle->solutions[0], oracle->solutions[1]), PROBE_TWO,
                  PROBE_ONE);
}
