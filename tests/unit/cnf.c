/* The layer with no Sudoku in it: cardinality, the solver, DIMACS and solver results. */
#include <stdlib.h>
#include <string.h>

#include "cnf/cardinality.h"
#include "cnf/dimacs.h"
#include "cnf/result.h"
#include "cnf/solver.h"
#include "tests/support/streams.h"
#include "tests/support/testing.h"

/* Takes the formula over. */
static SatSolver *solver_for(Cnf *cnf) {
  SatSolver *solver = sat_solver_new();
  sat_solver_load(solver, cnf, NULL);
  cnf_free(cnf);
  return solver;
}

static void at_most_admits_exactly_the_small_subsets(void **state) {
  (void)state;
  static const int LITERALS[] = {1, -2, 3, 4, -5, 6};
  for (int count = 0; count <= 6; count++)
    for (int bound = 0; bound <= 7; bound++) {
      Cnf cnf = {.variable_count = 6};
      cnf_at_most(&cnf, LITERALS, count, bound);
      SatSolver *solver = solver_for(&cnf);
      for (unsigned subset = 0; subset < 1U << count; subset++) {
        int assumed[6] = {0};
        for (int i = 0; i < count; i++)
          assumed[i] = (subset >> i & 1) ? LITERALS[i] : -LITERALS[i];
        assert_int_equal(sat_solver_solve(solver, assumed, count, NULL),
                         __builtin_popcount(subset) <= bound ? SAT_SATISFIABLE : SAT_UNSATISFIABLE);
      }
      sat_solver_free(solver);
    }
}

static void assumptions_fail_and_preferences_steer(void **state) {
  (void)state;
  Cnf cnf = {.variable_count = 4};
  CNF_CLAUSE(&cnf, -1, -3);
  SatSolver *solver = solver_for(&cnf);
  assert_int_equal(sat_solver_solve(solver, (int[]){1, 2, 3}, 3, NULL), SAT_UNSATISFIABLE);
  assert_true(sat_solver_failed(solver, 1) && sat_solver_failed(solver, 3));
  assert_false(sat_solver_failed(solver, 2));
  for (int sign = -1; sign <= 1; sign += 2) {
    const int preferred[] = {sign, -2 * sign, -3 * sign, 4 * sign};
    sat_solver_prefer(solver, preferred, 4);
    assert_int_equal(sat_solver_solve(solver, NULL, 0, NULL), SAT_SATISFIABLE);
    for (int i = 0; i < 4; i++)
      assert_true(sat_solver_value(solver, preferred[i]));
  }
  sat_solver_free(solver);
}

static SatSolver *pigeonhole(int holes) {
  Cnf cnf = {.variable_count = holes * (holes + 1)};
  for (int pigeon = 0; pigeon <= holes; pigeon++) {
    for (int hole = 1; hole <= holes; hole++)
      cnf_add(&cnf, pigeon * holes + hole);
    cnf_add(&cnf, 0);
    for (int hole = 1; hole <= holes; hole++)
      for (int other = 0; other < pigeon; other++)
        CNF_CLAUSE(&cnf, -(pigeon * holes + hole), -(other * holes + hole));
  }
  return solver_for(&cnf);
}

static void long_searches_stop_or_finish(void **state) {
  (void)state;
  SatSolver *solver = pigeonhole(14);
  assert_int_equal(sat_solver_solve(solver, NULL, 0, &(Deadline){.end = 0}), SAT_STOPPED);
  assert_int_equal(sat_solver_try(solver, (int[]){1}, 1, 50, NULL), SAT_STOPPED);
  assert_int_equal(sat_solver_solve(solver, (int[]){1, 15}, 2, NULL), SAT_UNSATISFIABLE);
  sat_solver_free(solver);
  solver = pigeonhole(8);
  assert_int_equal(sat_solver_solve(solver, NULL, 0, NULL), SAT_UNSATISFIABLE);
  sat_solver_free(solver);
}

static void an_incomplete_formula_gives_no_verdict(void **state) {
  (void)state;
  SatSolver *solver = solver_for(&(Cnf){.out_of_memory = true});
  sat_solver_add(solver, NULL, 0);
  assert_int_equal(sat_solver_solve(solver, NULL, 0, NULL), SAT_NO_MEMORY);
  sat_solver_free(solver);
}

static minclue_status read_text(const char *text, Cnf *cnf, minclue_error *error) {
  FILE *stream = stream_reading(text, strlen(text));
  const minclue_status status = dimacs_read(stream, cnf, NULL, NULL, NULL, error);
  fclose(stream);
  return status;
}

static void dimacs_is_read_loosely_and_written_strictly(void **state) {
  (void)state;
  Cnf cnf = {0};
  assert_int_equal(read_text("c hi\r\np  cnf 3 3\r\n1\t-2\nc 5\n 0 3 0 0", &cnf, NULL), MINCLUE_OK);
  Capture capture;
  dimacs_write(capture_begin(&capture), &cnf, NULL);
  char *text = capture_end(&capture);
  assert_string_equal(text, "p cnf 3 3\n1 -2 0\n3 0\n0\n");
  free(text);
  cnf_free(&cnf);
}

typedef struct {
  const char *text, *cause;
  uint64_t line;
} Fault;

static void assert_fault(minclue_status status, const minclue_error *error, const Fault *fault) {
  assert_int_equal(status, MINCLUE_BAD_INPUT);
  if (!strstr(error->message, fault->cause))
    fail_msg("'%s' gave '%s'", fault->text, error->message);
  assert_int_equal(error->line, fault->line);
}

static void bad_dimacs_is_refused(void **state) {
  (void)state;
  static const Fault FAULTS[] = {{"c only", "no DIMACS header", 1},
                                 {"1 2 0", "expected the DIMACS header", 1},
                                 {"p cnf 2\n1\n", "expected the DIMACS header", 1},
                                 {"p cnf 999999999 0", "limit", 1},
                                 {"p cnf 2 1\n1 x 0", "found 'x'", 2},
                                 {"p cnf 2 1\n-2147483648 0", "expected a literal", 2},
                                 {"p cnf 2 1\n\n-3 0", "beyond", 3},
                                 {"p cnf 2 1\n1 0\n2", "more clauses", 3},
                                 {"p cnf 2 2\n1 0\n2", "cut off", 3},
                                 {"p cnf 2 1\ne 1 0\n2 0", "quantified", 2}};
  for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
    Cnf cnf = {0};
    minclue_error error;
    assert_fault(read_text(FAULTS[i].text, &cnf, &error), &error, &FAULTS[i]);
    cnf_free(&cnf);
  }
}

enum { MOST_VARIABLES = 12 };

static minclue_status read_part(const char *text, size_t length, int variables,
                                minclue_solver_result *result, minclue_error *error) {
  const Cnf cnf = {(int[]){1, 2, 0, -1, 0}, 5, 5, 2, variables, false};
  int8_t model[MOST_VARIABLES + 1] = {0};
  FILE *stream = stream_reading(text, length);
  const minclue_status status = result_read(stream, &cnf, result, model, error);
  fclose(stream);
  return status;
}

static minclue_status read_result(const char *text, minclue_solver_result *result,
                                  minclue_error *error) {
  return read_part(text, strlen(text), 3, result, error);
}

static void every_style_of_result_is_read(void **state) {
  (void)state;
  static const struct {
    const char *text;
    minclue_solver_result result;
  } RESULTS[] = {
      {"c\nc a\ns SATISFIABLE\nv -1\nc b\nv 2 3 \nv 0\nc c\n", MINCLUE_SATISFIABLE},
      {"SAT\r\n-1 2 0\r\n", MINCLUE_SATISFIABLE},
      {"c UNKNOWN things\ns UNSATISFIABLE", MINCLUE_UNSATISFIABLE},
      {"UNSAT\n", MINCLUE_UNSATISFIABLE},
      {"s UNKNOWN\n", MINCLUE_GAVE_UP},
      {"c a\nc UNKNOWN\nc b\n", MINCLUE_GAVE_UP},
      {"s INDETERMINATE\n", MINCLUE_GAVE_UP},
      {"INDET\n", MINCLUE_GAVE_UP},
      /* Glucose */
      {"-1 2 3 0\n", MINCLUE_SATISFIABLE},
      {"WARNING: for repeatability\nc |  |\nMemory used  : 5.00 MB\n\ns SATISFIABLE\nv -1 2 3 0\n",
       MINCLUE_SATISFIABLE},
      {"elimination left:  3\rsubsumption left:  0\r|  Garbage collection: 8 bytes |\ns "
       "UNSATISFIABLE\n",
       MINCLUE_UNSATISFIABLE},
      {"c ====\nSolved by simplification\nc restarts : 0\n\ns UNSATISFIABLE\n",
       MINCLUE_UNSATISFIABLE},
      {"Solved by unit propagation\n\ns UNSATISFIABLE\n", MINCLUE_UNSATISFIABLE},
      {"c\n\n*** INTERRUPTED ***\nc restarts : 0\n\n*** INTERRUPTED ***\n", MINCLUE_GAVE_UP},
      {"c ====\nINDETERMINATE\n", MINCLUE_GAVE_UP},
      /* z3 */
      {"s SATISFIABLE\nv -1 2 -3 \n(:sat-mk-var 4\n :total-time 0.00)\n", MINCLUE_SATISFIABLE},
      {"sat\n-1 2 3", MINCLUE_SATISFIABLE},
      {"unsat\n", MINCLUE_UNSATISFIABLE},
      {"unknown\n", MINCLUE_GAVE_UP},
      {"timeout\n", MINCLUE_GAVE_UP}};
  for (size_t i = 0; i < COUNT_OF(RESULTS); i++) {
    minclue_solver_result result;
    assert_int_equal(read_result(RESULTS[i].text, &result, NULL), MINCLUE_OK);
    assert_int_equal(result, RESULTS[i].result);
  }
}

static void bad_results_are_refused(void **state) {
  (void)state;
  static const Fault FAULTS[] = {
      {"c working\n", "no result", 0},
      {"s UNSAT", "not a solver's result", 1},
      {"c\ncadical: error: no file", "cadical: error: no file", 2},
      {"s SATISFIABLE\n", "missing", 1},
      {"SAT\n-1 2 3", "cut off", 2},
      {"s SATISFIABLE\nv -1 2 -", "cut off", 2},
      {"s SATISFIABLE\nv 1 2 0", "violates clause 2", 0},
      {"SAT\n2 0", "violates clause 2", 0},
      {"SAT\n-1 2 1 0", "both true and false", 2},
      {"SAT\n-1 2 4 0", "only 3", 2},
      {"SAT\n-1 2 0 3", "goes on", 2},
      {"s UNSATISFIABLE\nv -1 2 0", "no 's SATISFIABLE'", 2},
      {"UNSAT\nSAT\n", "second result", 2},
      {"-1 2 3 0\nUNSAT\n", "second result", 2},
      {"1 2 3 0\n", "violates clause 2", 0},
      {"1234341221434321\n", "not a solver's result", 1},
      {"Solved by simplification\n", "no result", 0},
      {"s SATISFIABLE\nSAT\n", "Glucose wrote it to the result file", 2},
      {"WARNING: for repeatability\nSATISFIABLE\n", "MiniSat writes it", 2},
      {"sat\n-1 2 \n", "2 of 3 variables", 2},
      {"sat\n-1 2 2 \n", "2 of 3 variables", 2},
      {"sat\n1 2 3 \n", "violates clause 2", 0}};
  for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
    minclue_solver_result result;
    minclue_error error;
    assert_fault(read_result(FAULTS[i].text, &result, &error), &error, &FAULTS[i]);
  }
}

/* The first two variables satisfy the formula, so only the reader can tell. */
static void a_model_cut_anywhere_is_refused(void **state) {
  (void)state;
  static const char *const WHOLE[] = {"s SATISFIABLE\nv -1 2 3 4 5 6 7 8 9 10 11 -12",
                                      "sat\n-1 2 3 4 5 6 7 8 9 10 11 12",
                                      "-1 2 3 4 5 6 7 8 9 10 11 12 0"};
  for (size_t i = 0; i < COUNT_OF(WHOLE); i++) {
    const size_t length = strlen(WHOLE[i]), start = (size_t)(strstr(WHOLE[i], "-1") - WHOLE[i]);
    minclue_solver_result result;
    minclue_error error;
    assert_int_equal(read_part(WHOLE[i], length, MOST_VARIABLES, &result, NULL), MINCLUE_OK);
    for (size_t cut = start + 2; cut < length; cut++) {
      assert_int_equal(read_part(WHOLE[i], cut, MOST_VARIABLES, &result, &error),
                       MINCLUE_BAD_INPUT);
      assert_non_null(strstr(error.message, "cut off"));
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(at_most_admits_exactly_the_small_subsets),
      cmocka_unit_test(assumptions_fail_and_preferences_steer),
      cmocka_unit_test(long_searches_stop_or_finish),
      cmocka_unit_test(an_incomplete_formula_gives_no_verdict),
      cmocka_unit_test(dimacs_is_read_loosely_and_written_strictly),
      cmocka_unit_test(bad_dimacs_is_refused),
      cmocka_unit_test(every_style_of_result_is_read),
      cmocka_unit_test(bad_results_are_refused),
      cmocka_unit_test(a_model_cut_anywhere_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
