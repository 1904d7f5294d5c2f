/* Pruning by symmetries and forced picks must lose no minimum set: the sets that survive, with all
 * their images, must be as many as the unpruned search finds. */
#include <stdlib.h>
#include <string.h>

#include "oracle/oracle.h"
#include "prove/by_hints/by_hints.h"
#include "search/proof.h"
#include "symmetry/automorphism.h"
#include "tests/support/cases.h"
#include "tests/support/testing.h"

static void add_set(Proof *proof, const uint8_t *puzzle) {
  Literal set[MAX_CELLS];
  const int size = hints_from_puzzle(&proof->problem, puzzle, set);
  if (findings_want(&proof->findings, set, size, true))
    assert_true(findings_add(&proof->findings, set, size, proof->problem.solution));
}

static bool keep(void *context, const uint8_t *puzzle) {
  add_set(context, puzzle);
  return true;
}

static bool go_on(void *context, int microseconds, double share_done) {
  assert_true(share_done >= 0 && share_done < 1.001);
  return context && microseconds;
}

static bool ignore_pair(void *context, const uint8_t *first, const uint8_t *second) {
  return context && first && second;
}

/* Exhausts each size up to `last_size`, or to the first that has any set. */
static Proof *exhaust(const Case *problem, bool prune, minclue_simd simd, int last_size) {
  minclue_options *options = case_options(problem);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, &problem->board, options, NULL), MINCLUE_OK);
  Oracle *oracle = oracle_new(problem->board.rules, NULL);
  const Prover *prover = &PROVER_BY_HINTS;
  const ProverSetup setup = {&proof->problem, &proof->order, 256 << 20, 1, simd};
  assert_true(prover->plan(&setup, oracle));
  proof->ledger.rank_count = proof->order.count;
  void *shared = prover->shared_new(&setup);
  void *thread = prover->thread_new(
      shared, oracle, (ProverCallbacks){keep, go_on, prune ? NULL : ignore_pair, proof});
  for (int size = 1; !proof->findings.count && size <= last_size; size++) {
    ledger_start_size(&proof->ledger, size);
    for (Cube cube = {0}; ledger_claim(&proof->ledger, 0, &cube);) {
      const CubeResult result = prover->run(thread, &cube);
      assert_true(result == CUBE_DONE || result == CUBE_SIBLINGS_DONE);
      ledger_finish(&proof->ledger, 0, result == CUBE_SIBLINGS_DONE);
    }
    assert_true(ledger_size_is_done(&proof->ledger));
  }
  prover->thread_free(thread);
  prover->shared_free(shared);
  oracle_free(oracle);
  minclue_options_free(options);
  return proof;
}

static void add_image(Proof *proof, const Automorphism *map, const uint8_t *puzzle) {
  const int side = proof->problem.rules->side;
  uint8_t image[81] = {0};
  for (int cell = 0; cell < side * side; cell++)
    image[automorphism_cell(map, side, cell)] = puzzle[cell] ? map->digits[puzzle[cell]] : 0;
  assert_true(problem_allows(&proof->problem, image));
  add_set(proof, image);
}

static void close_under_symmetries(Proof *proof) {
  const Problem *problem = &proof->problem;
  const size_t cell_count = (size_t)problem->rules->cell_count;
  Automorphisms maps = {0};
  assert_true(
      automorphisms_find(problem->rules, problem->board.cells, problem->forbidden, 100000, &maps));
  for (size_t set = 0; set < proof->findings.count; set++) {
    uint8_t puzzle[81];
    puzzle_from_hints(problem, findings_set(&proof->findings, set), proof->findings.size, puzzle);
    for (size_t i = 0; i < maps.count; i++)
      add_image(proof, &maps.items[i], puzzle);
    for (int a = 1; a <= problem->rules->side; a++)
      for (int b = 1; b < a; b++) {
        if (memchr(problem->board.cells, a, cell_count) ||
            memchr(problem->board.cells, b, cell_count))
          continue;
        Automorphism swap = maps.items[0];
        swap.digits[a] = (uint8_t)b;
        swap.digits[b] = (uint8_t)a;
        add_image(proof, &swap, puzzle);
      }
  }
  free(maps.items);
}

static void expect_no_loss(const Case *problem, minclue_simd simd) {
  Truth truth;
  assert_true(brute_force(problem, 2000, &truth));
  Proof *whole = exhaust(problem, false, simd, truth.minimum);
  Proof *pruned = exhaust(problem, true, simd, truth.minimum);
  assert_int_equal(whole->findings.size, truth.minimum);
  assert_int_equal(whole->findings.count, truth.sets);
  assert_int_equal(pruned->findings.size, truth.minimum);
  assert_true(pruned->findings.count < whole->findings.count);
  close_under_symmetries(pruned);
  assert_int_equal(pruned->findings.count, truth.sets);
  proof_free(whole);
  proof_free(pruned);
}

static void keeps_every_orbit_on_9x9(void **state) {
  (void)state;
  Random random = {4};
  for (int round = 0; round < scaled_rounds(6); round++) {
    Truth truth;
    const Case problem = deep_case(&random, 3 + round % 3, &truth);
    expect_no_loss(&problem, (minclue_simd)(round / 2 % 3));
  }
}

static void keeps_every_orbit_on_4x4(void **state) {
  (void)state;
  Case problem = {.board = plain_board("1...............")};
  expect_no_loss(&problem, MINCLUE_SIMD_BEST);
  problem.board.cells[0] = 0;
  problem.forbidden[0] = problem.forbidden[1] = problem.forbidden[8] = problem.forbidden[9] = true;
  expect_no_loss(&problem, MINCLUE_SIMD_BEST);
}

static void counts_automorphisms(void **state) {
  (void)state;
  const bool unmarked[81] = {0};
  Automorphisms maps = {0};
  assert_true(
      automorphisms_find(rules_of((Kind){2, 2, CLASSIC}), (uint8_t[16]){0}, unmarked, 1000, &maps));
  assert_int_equal(maps.count, 128);
  maps.count = 0;
  assert_true(
      automorphisms_find(rules_of((Kind){2, 3, CLASSIC}), (uint8_t[36]){0}, unmarked, 9999, &maps));
  assert_int_equal(maps.count, 48 * 72);
  maps.count = 0;
  assert_true(automorphisms_find(rules_of((Kind){2, 2, DIAGONALS}), (uint8_t[16]){0}, unmarked,
                                 1000, &maps));
  assert_int_equal(maps.count, 0);
  free(maps.items);
}

/* Over 512 literals take two cache lines a twin. No 9x9 puzzle has so few clues. */
static void handles_wide_twins(void **state) {
  (void)state;
  Random random = {5};
  const Case problem = {.board = plain_random_board(classic_rules(), &random, 7, NULL)};
  for (int simd = 0; simd < 3; simd++) {
    Proof *proof = exhaust(&problem, false, (minclue_simd)simd, 3);
    assert_true(proof->order.count > 512);
    assert_int_equal(proof->findings.count, 0);
    proof_free(proof);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keeps_every_orbit_on_9x9), cmocka_unit_test(keeps_every_orbit_on_4x4),
      cmocka_unit_test(counts_automorphisms), cmocka_unit_test(handles_wide_twins)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
