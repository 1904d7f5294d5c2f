/* Pruning by symmetries and forced picks must lose no minimum set: the sets that survive, with all
 * their images, must be as many as the unpruned search finds. */
#include <stdlib.h>
#include <string.h>

#include "prove/by_hints/by_hints.h"
#include "prove/hitting/hitting.h"
#include "search/proof.h"
#include "symmetry/automorphism.h"
#include "tests/support/cases.h"
#include "tests/support/proving.h"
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

/* All that a prover finds up to this size. Unless it is NULL, `nodes` gets the number of its nodes.
 */
static Proof *exhaust(const Case *problem, Proving proving, int last_size, uint64_t *nodes) {
  minclue_options *options = case_options(problem);
  Proof *proof = proof_new();
  assert_int_equal(problem_init(&proof->problem, &problem->board, options, NULL), MINCLUE_OK);
  proving.found = keep;
  proving.context = proof;
  const uint64_t count = prove_sizes(&proving, &proof->problem, &proof->order, last_size);
  if (nodes)
    *nodes = count;
  minclue_options_free(options);
  return proof;
}

static Proving growing(bool prune, minclue_simd simd) {
  return (Proving){.prover = &PROVER_BY_HINTS, .simd = simd, .wants_pairs = !prune};
}

static void add_image(Proof *proof, Transform map, const uint8_t *puzzle) {
  uint8_t image[81] = {0};
  transform_grid(&map, proof->problem.rules->side, puzzle, image);
  for (int cell = 0; cell < proof->problem.rules->cell_count; cell++)
    if (proof->problem.board.cells[cell])
      image[cell] = proof->problem.board.cells[cell];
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
      add_image(proof, automorphisms_get(&maps, i), puzzle);
    for (int a = 1; a <= problem->rules->side; a++)
      for (int b = 1; b < a; b++) {
        if (memchr(problem->board.cells, a, cell_count) ||
            memchr(problem->board.cells, b, cell_count))
          continue;
        Transform swap = transform_identity();
        swap.digits[a] = (uint8_t)b;
        swap.digits[b] = (uint8_t)a;
        add_image(proof, swap, puzzle);
      }
  }
  free(maps.items);
}

/* Returns whether any set was pruned. */
static bool expect_no_loss(const Case *problem, minclue_simd simd) {
  Truth truth;
  assert_true(brute_force(problem, 2000, &truth));
  Proof *whole = exhaust(problem, growing(false, simd), truth.minimum, NULL);
  Proof *pruned = exhaust(problem, growing(true, simd), truth.minimum, NULL);
  assert_int_equal(whole->findings.size, truth.minimum);
  assert_int_equal(whole->findings.count, truth.sets);
  assert_int_equal(pruned->findings.size, truth.minimum);
  const bool prunes = pruned->findings.count < whole->findings.count;
  close_under_symmetries(pruned);
  assert_int_equal(pruned->findings.count, truth.sets);
  proof_free(whole);
  proof_free(pruned);
  return prunes;
}

/* Now and then the forbidden cells leave no symmetry. */
static void keeps_every_orbit_on_9x9(void **state) {
  (void)state;
  Random random = {4};
  int pruned = 0;
  for (int round = 0; round < scaled_rounds(6); round++) {
    Truth truth;
    const Case problem = deep_case(&random, 3 + round % 3, &truth);
    pruned += expect_no_loss(&problem, (minclue_simd)(round / 2 % 3));
  }
  assert_true(pruned > scaled_rounds(4));
}

static void keeps_every_orbit_on_4x4(void **state) {
  (void)state;
  Case problem = {.board = plain_board("1...............")};
  assert_true(expect_no_loss(&problem, MINCLUE_SIMD_BEST));
  problem.board.cells[0] = 0;
  problem.forbidden[0] = problem.forbidden[1] = problem.forbidden[8] = problem.forbidden[9] = true;
  assert_true(expect_no_loss(&problem, MINCLUE_SIMD_BEST));
}

/* These symmetries do not map givens to givens. */
static void keeps_every_orbit_below_full_rows(void **state) {
  (void)state;
  Random random = {8};
  for (int round = 0; round < scaled_rounds(6); round++) {
    const Rules *rules = rules_of(round % 2 ? (Kind){3, 3, CLASSIC} : (Kind){3, 2, CLASSIC});
    Case problem = {0};
    Truth truth;
    do {
      problem.board = plain_random_board(rules, &random, rules->cell_count, NULL);
      memset(problem.board.cells, 0, 3 * (size_t)rules->side);
    } while (!brute_force(&problem, 2000, &truth) || truth.minimum < 3 || truth.sets > 7000);
    assert_true(expect_no_loss(&problem, (minclue_simd)(round % 3)));
  }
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

static void close_under_renaming(Proof *proof) {
  const Problem *problem = &proof->problem;
  const size_t cell_count = (size_t)problem->rules->cell_count;
  for (size_t set = 0; set < proof->findings.count; set++)
    for (int a = 1; a <= problem->rules->side; a++)
      for (int b = 1; b < a; b++) {
        if (memchr(problem->board.cells, a, cell_count) ||
            memchr(problem->board.cells, b, cell_count))
          continue;
        uint8_t puzzle[81];
        puzzle_from_hints(problem, findings_set(&proof->findings, set), proof->findings.size,
                          puzzle);
        for (size_t cell = 0; cell < cell_count; cell++)
          puzzle[cell] = (uint8_t)(puzzle[cell] == a ? b : puzzle[cell] == b ? a : puzzle[cell]);
        add_set(proof, puzzle);
      }
}

/* A random board that needs at least this many hints, and has few enough solutions to list. */
static Case case_of_kind(Kind kind, Random *random, int clues, int least, Truth *truth) {
  for (int tries = 0;; tries++) {
    assert_true(tries < 200);
    Case problem = {0};
    board_init(&problem.solution, rules_of(kind));
    problem.board = plain_random_board(rules_of(kind), random, clues, problem.solution.cells);
    if (brute_force(&problem, 300, truth) && truth->minimum >= least && truth->sets < 7000)
      return problem;
  }
}

static void expect_all_sets(const Case *problem, Proving proving, uint64_t *nodes) {
  Truth truth;
  assert_true(brute_force(problem, 2000, &truth));
  Proof *proof = exhaust(problem, proving, truth.minimum, nodes);
  assert_true(truth.sets > 0);
  assert_int_equal(proof->findings.size, truth.minimum);
  assert_int_equal(proof->findings.count, truth.sets);
  proof_free(proof);
}

static void expect_all_sets_of_one_grid(Case problem, minclue_simd simd) {
  problem.fixed = true;
  expect_all_sets(&problem, growing(true, simd), NULL);
  expect_all_sets(&problem, (Proving){.prover = &PROVER_HITTING, .simd = simd}, NULL);
}

/* Forced picks lose no set, so only the number of nodes would show them. */
static void expect_no_pruning(Case problem, Kind kind) {
  uint64_t plain_nodes, nodes;
  problem.board.rules = rules_of(kind);
  expect_all_sets(&problem, growing(false, MINCLUE_SIMD_BEST), &plain_nodes);
  expect_all_sets(&problem, growing(true, MINCLUE_SIMD_BEST), &nodes);
  assert_true(nodes > 0);
  assert_int_equal(nodes, plain_nodes);
}

/* With the classic traits, these same boards are pruned. */
static void prunes_nothing_without_traits(void **state) {
  (void)state;
  const Case small = {.board = plain_board("1...............")};
  expect_no_pruning(small, (Kind){2, 2, NO_TRAITS});
  /* Three digits are absent, and the top two rows are empty. */
  const Case large = {.board = plain_board("............"
                                           "..456."
                                           "56...4"
                                           ".456.."
                                           "6...45")};
  assert_true(expect_no_loss(&large, MINCLUE_SIMD_BEST));
  expect_no_pruning(large, (Kind){2, 3, NO_TRAITS});
}

static void hits_all_sets_without_traits(void **state) {
  (void)state;
  Random random = {6};
  Truth truth;
  expect_all_sets_of_one_grid(case_of_kind((Kind){2, 2, NO_TRAITS}, &random, 1, 3, &truth),
                              MINCLUE_SIMD_BEST);
  expect_all_sets_of_one_grid(case_of_kind((Kind){2, 3, NO_TRAITS}, &random, 9, 3, &truth),
                              MINCLUE_SIMD_PORTABLE);
}

/* Absent digits may still be swapped, but lines may not, and a trade may break the rule. */
static void agrees_with_brute_force_under_knights(void **state) {
  (void)state;
  static const struct {
    Kind kind;
    int clues, least;
  } BOARDS[] = {{{2, 2, KNIGHTS}, 0, 3}, {{2, 2, KNIGHTS}, 1, 2}, {{2, 3, KNIGHTS}, 3, 3},
                {{3, 2, KNIGHTS}, 3, 3}, {{2, 3, KNIGHTS}, 4, 2}, {{2, 3, KNIGHTS}, 5, 2}};
  Random random = {7};
  for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
    const minclue_simd simd = (minclue_simd)(i % 3);
    Truth truth;
    const Case problem =
        case_of_kind(BOARDS[i].kind, &random, BOARDS[i].clues, BOARDS[i].least, &truth);
    expect_all_sets(&problem, growing(false, simd), NULL);
    expect_all_sets_of_one_grid(problem, simd);
    Proof *pruned = exhaust(&problem, growing(true, simd), truth.minimum, NULL);
    close_under_renaming(pruned);
    assert_int_equal(pruned->findings.size, truth.minimum);
    assert_int_equal(pruned->findings.count, truth.sets);
    proof_free(pruned);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(keeps_every_orbit_on_9x9),
                                     cmocka_unit_test(keeps_every_orbit_on_4x4),
                                     cmocka_unit_test(keeps_every_orbit_below_full_rows),
                                     cmocka_unit_test(counts_automorphisms),
                                     cmocka_unit_test(prunes_nothing_without_traits),
                                     cmocka_unit_test(hits_all_sets_without_traits),
                                     cmocka_unit_test(agrees_with_brute_force_under_knights)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
