/* Checks a certificate without trusting whoever wrote it, and without the search.
 *
 * The solution shows that the hints leave a solution, and refuting unique.cnf that they leave no
 * other. Hints on which two different solutions agree leave both. So when minimal.cnf is refuted,
 * every smaller set of hints leaves either no solution or some pair. */
#include <errno.h>
#include <limits.h>
#include <string.h>

#include "certificate/cases.h"
#include "certificate/claims.h"
#include "cnf/dimacs.h"
#include "cnf/solver.h"
#include "rules/board.h"
#include "support/error.h"

typedef struct {
  const char *directory;
  Evidence evidence;
  Deadline deadline;
  bool is_false; /* the failure is the certificate's claim, not our reading of it */
  minclue_error error;
} Verifier;

#define REJECT(verifier, ...)                                                                      \
  ((verifier)->is_false = true, FAIL(&(verifier)->error, MINCLUE_BAD_INPUT, __VA_ARGS__))

static FILE *open_file(const Verifier *verifier, const char *name) {
  char path[PATH_MAX];
  errno = ENAMETOOLONG;
  const int length = snprintf(path, sizeof path, "%s/%s", verifier->directory, name);
  return length < PATH_MAX ? fopen(path, "rb") : NULL;
}

/* The caller knows only the directory, so the file's name and place go into the message. */
static minclue_status blame(Verifier *verifier, const char *name, minclue_status status) {
  const minclue_error cause = verifier->error;
  if (status == MINCLUE_OK || status == MINCLUE_NO_MEMORY)
    return status;
  if (!cause.line)
    return FAIL(&verifier->error, status, "%s: %s", name, cause.message);
  return FAIL(&verifier->error, status, "%s:%llu:%llu: %s", name, (unsigned long long)cause.line,
              (unsigned long long)cause.column, cause.message);
}

static minclue_status read_evidence(Verifier *verifier) {
  FILE *stream = open_file(verifier, EVIDENCE_FILE);
  if (!stream)
    return FAIL_SYSTEM(&verifier->error, errno, "open", EVIDENCE_FILE);
  const minclue_status status =
      evidence_read(stream, &verifier->evidence, &verifier->deadline, &verifier->error);
  fclose(stream);
  return blame(verifier, EVIDENCE_FILE, status);
}

static minclue_status check_evidence(Verifier *verifier) {
  const Evidence *evidence = &verifier->evidence;
  const Rules *rules = evidence->rules;
  const size_t cells = (size_t)rules->cell_count;
  uint8_t puzzle[MAX_CELLS];
  memcpy(puzzle, evidence->board, sizeof puzzle);
  for (int i = 0; i < evidence->hint_count; i++) {
    const minclue_clue hint = evidence->hints[i];
    if (puzzle[clue_cell(rules->side, hint)])
      return REJECT(verifier, "the hint at (%d,%d) is not in a blank cell", hint.x, hint.y);
    puzzle[clue_cell(rules->side, hint)] = (uint8_t)hint.digit;
  }
  if (!rules_solved_by(rules, puzzle, evidence->solution))
    return REJECT(verifier, "the solution does not solve the board with its hints");
  for (size_t i = 0; i < evidence->pair_count; i++) {
    if (deadline_passed_at(&verifier->deadline, i, PAIRS_BETWEEN_POLLS))
      return FAIL(&verifier->error, MINCLUE_STOPPED, "stopped before checking all the pairs");
    const uint8_t *first = evidence->pairs + 2 * i * cells, *second = first + cells;
    if (!rules_solved_by(rules, evidence->board, first) ||
        !rules_solved_by(rules, evidence->board, second) || memcmp(first, second, cells) == 0)
      return REJECT(verifier, "pair %zu is not two different solutions of the board", i + 1);
  }
  return MINCLUE_OK;
}

/* The stored formula matters because people hand it to their own solvers. */
static minclue_status compare(Verifier *verifier, const char *name, const Cnf *rebuilt) {
  FILE *stream = open_file(verifier, name);
  if (!stream)
    return FAIL_SYSTEM(&verifier->error, errno, "open", name);
  Cnf stored = {0};
  minclue_status status =
      dimacs_read(stream, &stored, NULL, NULL, &verifier->deadline, &verifier->error);
  fclose(stream);
  if (status == MINCLUE_OK &&
      (stored.variable_count != rebuilt->variable_count || stored.length != rebuilt->length ||
       memcmp(stored.literals, rebuilt->literals, stored.length * sizeof(int)) != 0))
    status = REJECT(verifier, "this is not the formula that the evidence gives");
  verifier->is_false = status == MINCLUE_BAD_INPUT;
  cnf_free(&stored);
  return blame(verifier, name, status);
}

/* Refuting each choice of the first slot in turn, and guessing slots before all else, only speeds
 * the solver up: a choice is excluded once it is refuted, and the last call has no assumption. */
static SatResult solve(SatSolver *solver, const Slots *slots, const Deadline *deadline) {
  const bool by_cases = slots->count > 1;
  if (by_cases)
    sat_solver_guess_first(solver, slots->first + slots->length,
                           (slots->count - 2) * slots->length);
  for (int i = 0; by_cases && i < slots->length; i++) {
    const int choice = slots->first + i;
    const SatResult result =
        deadline_passed(deadline) ? SAT_STOPPED : sat_solver_solve(solver, &choice, 1, deadline);
    if (result != SAT_UNSATISFIABLE)
      return result;
    sat_solver_add(solver, &(int){-choice}, 1);
  }
  return sat_solver_solve(solver, NULL, 0, deadline);
}

static SatResult load_and_solve(const Verifier *verifier, const Cnf *cnf, const Slots *slots) {
  enum { FEWEST_SLOTS_FOR_CASES = 5 };
  SatResult result = slots->count >= FEWEST_SLOTS_FOR_CASES
                         ? cases_refute(&verifier->evidence, &verifier->deadline)
                         : SAT_SATISFIABLE;
  if (result != SAT_SATISFIABLE)
    return result;
  SatSolver *solver = sat_solver_new();
  if (!solver)
    return SAT_NO_MEMORY;
  sat_solver_load(solver, cnf, &verifier->deadline);
  result = solve(solver, slots, &verifier->deadline);
  sat_solver_free(solver);
  return result;
}

static minclue_status refute(Verifier *verifier, const char *name, const Cnf *cnf,
                             const Slots *slots, const char *meaning) {
  switch (load_and_solve(verifier, cnf, slots)) {
  case SAT_UNSATISFIABLE: return MINCLUE_OK;
  case SAT_SATISFIABLE: return REJECT(verifier, "%s is satisfiable: %s", name, meaning);
  case SAT_STOPPED:
    return FAIL(&verifier->error, MINCLUE_STOPPED, "stopped before refuting %s", name);
  default: return FAIL_MEMORY(&verifier->error);
  }
}

static minclue_status check_unique(Verifier *verifier) {
  Cnf cnf = {0};
  minclue_status status = claim_another_solution(&cnf, &verifier->evidence, &verifier->error);
  if (status == MINCLUE_OK)
    status = compare(verifier, UNIQUE_FILE, &cnf);
  if (status == MINCLUE_OK)
    status = refute(verifier, UNIQUE_FILE, &cnf, &(Slots){0}, "the hints leave another solution");
  cnf_free(&cnf);
  return status;
}

/* MINCLUE_STOPPED says that minimality is neither shown nor false. */
static minclue_status check_minimal(Verifier *verifier) {
  if (!verifier->evidence.has_pairs) {
    FILE *stray = open_file(verifier, MINIMAL_FILE);
    if (!stray)
      return FAIL(&verifier->error, MINCLUE_STOPPED, "the certificate does not claim a minimum");
    fclose(stray);
    return REJECT(verifier, "there is a %s, but the evidence has no pairs", MINIMAL_FILE);
  }
  Cnf cnf = {0};
  Slots slots;
  minclue_status status =
      claim_fewer_hints(&cnf, &verifier->evidence, &slots, &verifier->deadline, &verifier->error);
  if (status == MINCLUE_OK)
    status = compare(verifier, MINIMAL_FILE, &cnf);
  if (status == MINCLUE_OK)
    status = refute(verifier, MINIMAL_FILE, &cnf, &slots, "the pairs do not rule out fewer hints");
  cnf_free(&cnf);
  return status;
}

minclue_status minclue_certificate_verify(const char *directory, const minclue_options *options,
                                          minclue_verification *verification,
                                          minclue_error *error) {
  Verifier verifier = {.directory = directory, .deadline = deadline_start(options)};
  *verification = MINCLUE_VERIFIED_FALSE;
  minclue_status status = read_evidence(&verifier);
  if (status == MINCLUE_OK)
    status = check_evidence(&verifier);
  if (status == MINCLUE_OK)
    status = check_unique(&verifier);
  if (status == MINCLUE_OK) {
    status = check_minimal(&verifier);
    if (status == MINCLUE_OK || status == MINCLUE_STOPPED) {
      *verification = status == MINCLUE_OK ? MINCLUE_VERIFIED_MINIMUM : MINCLUE_VERIFIED_UNIQUE;
      status = MINCLUE_OK;
    }
  }
  evidence_release(&verifier.evidence);
  if (error)
    *error = verifier.error;
  return verifier.is_false ? MINCLUE_OK : status;
}
