/* The hitter against a plain search that shares nothing with it: both list every minimum set. */
#include <stdlib.h>
#include <string.h>

#include "prove/hitting/hitter.h"
#include "support/options.h"
#include "tests/support/plain.h"
#include "tests/support/testing.h"

enum { MOST_OPEN = 128, MOST_SETS = 1 << 16, PLENTY = 1 << 24 };

/* A bit for each cell without a given. */
typedef struct {
  uint64_t low, high;
} Mask;

/* A family of cell sets, whatever their order. */
typedef struct {
  uint64_t count, sum;
} Digest;

typedef struct {
  const Rules *rules;
  uint8_t givens[MAX_CELLS], solution[MAX_CELLS];
  uint16_t cells[MAX_CELLS]; /* where hints may go */
  int cell_count;
  int bit_of[MAX_CELLS];
  Mask sets[MOST_SETS];
  int set_count;
} Instance;

static Mask with(Mask mask, int bit) {
  *(bit < 64 ? &mask.low : &mask.high) |= 1ULL << bit % 64;
  return mask;
}

static Mask without(Mask a, Mask b) { return (Mask){a.low & ~b.low, a.high & ~b.high}; }
static bool meet(Mask a, Mask b) { return (a.low & b.low) | (a.high & b.high); }
static bool has(Mask mask, int bit) { return meet(mask, with((Mask){0, 0}, bit)); }

static Mask mask_of(const Instance *instance, const uint16_t *cells, int count) {
  Mask mask = {0, 0};
  for (int i = 0; i < count; i++)
    mask = with(mask, instance->bit_of[cells[i]]);
  return mask;
}

static void digest_add(Digest *digest, Mask set) {
  digest->count++;
  digest->sum += hash_mix(hash_mix(set.low) + set.high);
}

/* False if the hints leave one solution; otherwise notes where the nearest of a few others differs.
 */
static bool learn_plainly(Instance *instance, Mask hints) {
  enum { TRIES = 24 };
  const int cell_count = instance->rules->cell_count;
  uint8_t board[MAX_CELLS], solutions[TRIES * MAX_CELLS];
  for (int cell = 0; cell < cell_count; cell++)
    board[cell] =
        instance->givens[cell] || has(hints, instance->bit_of[cell]) ? instance->solution[cell] : 0;
  const int count = plain_solve(instance->rules, board, TRIES, solutions);
  int best = MAX_CELLS;
  for (int i = 0; i < count; i++) {
    Mask changed = {0, 0};
    int size = 0;
    for (int cell = 0; cell < cell_count; cell++)
      if (solutions[i * cell_count + cell] != instance->solution[cell]) {
        changed = with(changed, instance->bit_of[cell]);
        size++;
      }
    if (size > 0 && size < best) {
      best = size;
      instance->sets[instance->set_count] = changed;
    }
  }
  instance->set_count += count > 1;
  assert_true(instance->set_count < MOST_SETS);
  return count > 1;
}

/* The hints hit all the sets before `next`. */
static void list_plainly(Instance *instance, Mask hints, Mask allowed, int left, int next,
                         Digest *digest) {
  while (next < instance->set_count && meet(instance->sets[next], hints))
    next++;
  if (next == instance->set_count && !learn_plainly(instance, hints)) {
    digest_add(digest, hints);
    return;
  }
  Mask rest = without(allowed, without(allowed, instance->sets[next]));
  while (left > 0 && meet(rest, rest)) {
    const int bit = rest.low ? __builtin_ctzll(rest.low) : 64 + __builtin_ctzll(rest.high);
    rest = without(rest, with((Mask){0, 0}, bit));
    allowed = without(allowed, with((Mask){0, 0}, bit));
    list_plainly(instance, with(hints, bit), allowed, left - 1, next + 1, digest);
  }
}

static int size_of(const Mask *set) {
  return __builtin_popcountll(set->low) + __builtin_popcountll(set->high);
}

static int by_size(const void *a, const void *b) { return size_of(a) - size_of(b); }

static Digest plain_digest(Instance *instance, const CellCube *cube) {
  qsort(instance->sets, (size_t)instance->set_count, sizeof *instance->sets, by_size);
  Digest digest = {0, 0};
  list_plainly(instance, mask_of(instance, cube->picked, cube->picked_count),
               mask_of(instance, cube->allowed, cube->allowed_count), cube->left, 0, &digest);
  return digest;
}

typedef struct {
  const Instance *instance;
  Oracle *oracle;
  Hitter *hitter;
  Digest digest;
  uint64_t sets_wanted;
  int ticks, ticks_wanted;
  double share_done;
} Run;

static bool note_set(void *context, const uint8_t *puzzle) {
  Run *run = context;
  const Instance *instance = run->instance;
  Mask hints = {0, 0};
  for (int cell = 0; cell < instance->rules->cell_count; cell++) {
    if (puzzle[cell] || instance->givens[cell])
      assert_int_equal(puzzle[cell], instance->solution[cell]);
    if (puzzle[cell] && !instance->givens[cell])
      hints = with(hints, instance->bit_of[cell]);
  }
  digest_add(&run->digest, hints);
  return run->digest.count != run->sets_wanted;
}

static bool note_tick(void *context, int microseconds, double share_done) {
  Run *run = context;
  assert_true(microseconds > 0);
  assert_true(share_done >= run->share_done - 1e-9 && share_done <= 1 + 1e-9);
  run->share_done = share_done;
  return ++run->ticks != run->ticks_wanted;
}

static Run run_start(const Instance *instance, minclue_engine engine, minclue_simd simd,
                     size_t memory) {
  minclue_options options = *options_or_defaults(NULL);
  options.engine = engine;
  options.simd = simd;
  Run run = {.instance = instance, .oracle = oracle_new(instance->rules, &options)};
  assert_non_null(run.oracle);
  run.hitter = hitter_new(run.oracle, instance->givens, instance->solution, memory, simd);
  assert_non_null(run.hitter);
  return run;
}

static CubeResult run_cube(Run *run, const CellCube *cube) {
  run->share_done = 0;
  return hitter_run(run->hitter, cube, &(ProverCallbacks){note_set, note_tick, NULL, run});
}

static void run_end(Run *run) {
  hitter_free(run->hitter);
  oracle_free(run->oracle);
}

static void run_by_pairs(Run *run, const Instance *instance, int size) {
  uint16_t cells[MAX_CELLS];
  const int count = instance->cell_count;
  memcpy(cells, instance->cells, sizeof cells);
  assert_int_equal(hitter_order(run->hitter, cells, count), CUBE_DONE);
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++) {
      const uint16_t picked[] = {cells[i], cells[j]};
      const CellCube cube = {picked, 2, cells + j + 1, count - j - 1, size - 2};
      assert_int_equal(run_cube(run, &cube), CUBE_DONE);
    }
}

static Instance *instance_new(const Rules *rules, const uint8_t *givens, const uint8_t *solution) {
  Instance *instance = calloc(1, sizeof *instance);
  assert_non_null(instance);
  instance->rules = rules;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    instance->givens[cell] = givens[cell];
    instance->solution[cell] = solution[cell];
    if (!givens[cell]) {
      instance->bit_of[cell] = instance->cell_count;
      instance->cells[instance->cell_count++] = (uint16_t)cell;
    }
  }
  assert_true(instance->cell_count <= MOST_OPEN);
  return instance;
}

static Instance *instance_at_random(const Rules *rules, Random *random, int clues) {
  uint8_t solution[MAX_CELLS];
  const minclue_board board = plain_random_board(rules, random, clues, solution);
  return instance_new(rules, board.cells, solution);
}

/* Shuffles the allowed cells and forbids some. */
static void forbid_cells(Instance *instance, Random *random, int count) {
  for (int i = 1; i < instance->cell_count; i++) {
    const int other = random_below(random, i + 1);
    const uint16_t cell = instance->cells[i];
    instance->cells[i] = instance->cells[other];
    instance->cells[other] = cell;
  }
  instance->cell_count -= count;
}

static CellCube whole_cube(const Instance *instance, int left) {
  return (CellCube){NULL, 0, instance->cells, instance->cell_count, left};
}

static const minclue_simd levels[] = {MINCLUE_SIMD_PORTABLE, MINCLUE_SIMD_AVX2, MINCLUE_SIMD_BEST};

/* Grows the size until there are answers, and returns their number. */
static uint64_t compare_sizes(Instance *instance, Run *run, int picked_count, bool by_pairs) {
  CellCube cube = {instance->cells, picked_count, instance->cells + picked_count,
                   instance->cell_count - picked_count, 0};
  run->digest = (Digest){0, 0};
  Digest most = {0, 0};
  list_plainly(instance, mask_of(instance, instance->cells, instance->cell_count), (Mask){0, 0}, 0,
               0, &most);
  const int largest = most.count > 0 ? cube.allowed_count : 3; /* it may be hopeless */
  for (; cube.left <= largest && run->digest.count == 0; cube.left++) {
    if (by_pairs && cube.left >= 2)
      run_by_pairs(run, instance, cube.left);
    else
      assert_int_equal(run_cube(run, &cube), CUBE_DONE);
    const Digest expected = plain_digest(instance, &cube);
    assert_int_equal(run->digest.count, expected.count);
    assert_int_equal(run->digest.sum, expected.sum);
  }
  return run->digest.count;
}

static void compare_boards(const Rules *rules, minclue_engine engine, int boards, int least_clues,
                           int most_clues) {
  Random random = {(uint64_t)(least_clues + 100 * rules->side)};
  uint64_t answers = 0;
  for (int i = 0; i < boards; i++) {
    const int clues = least_clues + random_below(&random, most_clues - least_clues + 1);
    Instance *instance = instance_at_random(rules, &random, clues);
    forbid_cells(instance, &random, i % 2 ? instance->cell_count / 5 : 0);
    Run run = run_start(instance, engine, levels[i % 3], i % 4 == 2 ? 0 : PLENTY);
    answers += compare_sizes(instance, &run, 0, i % 5 < 3);
    answers +=
        compare_sizes(instance, &run, random_below(&random, instance->cell_count / 8), false);
    run_end(&run);
    free(instance);
  }
  assert_true(answers >= (uint64_t)boards);
}

static void four_by_four(void **state) {
  (void)state;
  compare_boards(rules_of((Kind){2, 2, CLASSIC}), MINCLUE_ENGINE_AUTO, 40, 0, 5);
  compare_boards(rules_of((Kind){2, 2, DIAGONALS}), MINCLUE_ENGINE_AUTO, 20, 0, 3);
}

static void six_by_six(void **state) {
  (void)state;
  compare_boards(rules_of((Kind){2, 3, CLASSIC}), MINCLUE_ENGINE_AUTO, 12, 3, 10);
  compare_boards(rules_of((Kind){3, 2, DIAGONALS}), MINCLUE_ENGINE_AUTO, 6, 2, 6);
}

/* No trades are listed, so every set is learnt from the oracle. */
static void sets_that_are_no_units(void **state) {
  (void)state;
  compare_boards(rules_of((Kind){2, 2, KNIGHTS}), MINCLUE_ENGINE_AUTO, 6, 0, 2);
  compare_boards(rules_of((Kind){2, 3, KNIGHTS}), MINCLUE_ENGINE_AUTO, 6, 1, 4);
}

static void nine_by_nine(void **state) {
  (void)state;
  compare_boards(classic_rules(), MINCLUE_ENGINE_AUTO, 18, 21, 34);
  compare_boards(classic_rules(), MINCLUE_ENGINE_AUTO, 2, 18, 19);
  compare_boards(classic_rules(), MINCLUE_ENGINE_SAT, 3, 26, 34);
  compare_boards(rules_of((Kind){3, 3, DIAGONALS}), MINCLUE_ENGINE_AUTO, 3, 22, 26);
}

/* A grid of shifted rows less all its digits up to `digits`, which has both small and huge sets. */
static void compare_shifted(const Rules *rules, int digits, minclue_simd simd) {
  const int side = rules->side;
  uint8_t givens[MAX_CELLS], solution[MAX_CELLS];
  for (int cell = 0; cell < side * side; cell++) {
    const int row = cell / side;
    const int shift = row % rules->box.rows * rules->box.columns + row / rules->box.rows;
    solution[cell] = (uint8_t)((cell + shift) % side + 1);
    givens[cell] = solution[cell] > digits ? solution[cell] : 0;
  }
  Instance *instance = instance_new(rules, givens, solution);
  Run run = run_start(instance, MINCLUE_ENGINE_AUTO, simd, PLENTY);
  assert_true(compare_sizes(instance, &run, 0, false) > 0);
  run_end(&run);
  free(instance);
}

static void large_boards(void **state) {
  (void)state;
  compare_boards(rules_of((Kind){3, 4, CLASSIC}), MINCLUE_ENGINE_AUTO, 3, 58, 66);
  compare_shifted(rules_of((Kind){4, 4, CLASSIC}), 2, MINCLUE_SIMD_AVX2);
  compare_shifted(rules_of((Kind){5, 5, CLASSIC}), 2, MINCLUE_SIMD_BEST);
}

/* Too deep for the plain search: the table is rebuilt, and sets are listed on the way. But no
 * puzzle has 16 clues, and searches with different trees must agree. */
static void a_planted_puzzle_is_found(void **state) {
  (void)state;
  enum { REMOVED = 11 };
  minclue_board board = plain_board(
      "...5.............6..57.9....2.............97..6..1...8...162.......8....7.4......");
  uint8_t solution[2 * MAX_CELLS];
  assert_int_equal(plain_solve(board.rules, board.cells, 2, solution), 1);
  uint16_t removed[REMOVED];
  for (int cell = 0, count = 0; count < REMOVED; cell++)
    if (board.cells[cell]) {
      board.cells[cell] = 0;
      removed[count++] = (uint16_t)cell;
    }
  Instance *instance = instance_new(board.rules, board.cells, solution);
  Digest expected = {0, 0};
  digest_add(&expected, mask_of(instance, removed, REMOVED));
  for (size_t i = 0; i < COUNT_OF(levels); i++) {
    Run run = run_start(instance, MINCLUE_ENGINE_AUTO, levels[i], i == 1 ? 0 : PLENTY);
    for (int size = REMOVED - 1; size <= REMOVED; size++) {
      const CellCube cube = whole_cube(instance, size);
      if (levels[i] == MINCLUE_SIMD_BEST)
        run_by_pairs(&run, instance, size);
      else
        assert_int_equal(run_cube(&run, &cube), CUBE_DONE);
    }
    assert_memory_equal(&run.digest, &expected, sizeof expected);
    assert_true(run.ticks > 0); /* or it was not deep */
    run_end(&run);
  }
  free(instance);
}

static void stops_and_starts_again(void **state) {
  (void)state;
  Random random = {5};
  Instance *instance = instance_at_random(classic_rules(), &random, 0);
  Run run = run_start(instance, MINCLUE_ENGINE_AUTO, MINCLUE_SIMD_BEST, PLENTY);
  const CellCube endless = whole_cube(instance, 16), easy = whole_cube(instance, 30);
  for (int i = 1; i <= 6; i++) {
    run.ticks_wanted = run.ticks + i;
    assert_int_equal(run_cube(&run, &endless), CUBE_STOPPED);
    assert_int_equal(run.ticks, run.ticks_wanted);
  }
  run.sets_wanted = 3;
  assert_int_equal(run_cube(&run, &easy), CUBE_STOPPED);
  assert_int_equal(run.digest.count, 3);
  run.sets_wanted = 0;
  assert_true(compare_sizes(instance, &run, 55, false) > 0);
  run_end(&run);
  free(instance);
}

static Probe never_finish(Oracle *oracle, const Question *question) {
  (void)oracle, (void)question;
  return PROBE_STOPPED;
}

static void a_stopped_probe_proves_nothing(void **state) {
  (void)state;
  Random random = {6};
  Instance *instance = instance_at_random(classic_rules(), &random, 40);
  Run run = run_start(instance, MINCLUE_ENGINE_AUTO, MINCLUE_SIMD_BEST, PLENTY);
  OracleMethods methods = *run.oracle->methods;
  methods.probe = never_finish;
  run.oracle->methods = &methods;
  const CellCube cube = whole_cube(instance, 10);
  assert_int_equal(run_cube(&run, &cube), CUBE_STOPPED);
  assert_int_equal(run.digest.count, 0);
  run_end(&run);
  free(instance);
}

static void the_order_depends_on_the_board_alone(void **state) {
  (void)state;
  Random random = {7};
  Instance *instance = instance_at_random(classic_rules(), &random, 3);
  Run fresh = run_start(instance, MINCLUE_ENGINE_SAT, MINCLUE_SIMD_PORTABLE, 0);
  Run used = run_start(instance, MINCLUE_ENGINE_AUTO, MINCLUE_SIMD_BEST, PLENTY);
  const CellCube cube = whole_cube(instance, 14);
  used.ticks_wanted = 10;
  assert_int_equal(run_cube(&used, &cube), CUBE_STOPPED);
  uint16_t order[MAX_CELLS];
  const int count = instance->cell_count;
  memcpy(order, instance->cells, sizeof order);
  const Mask before = mask_of(instance, order, count);
  assert_int_equal(hitter_order(fresh.hitter, order, count), CUBE_DONE);
  assert_memory_not_equal(order, instance->cells, (size_t)count * sizeof *order);
  const Mask after = mask_of(instance, order, count);
  assert_memory_equal(&before, &after, sizeof before);
  forbid_cells(instance, &random, 0);
  assert_int_equal(hitter_order(used.hitter, instance->cells, count), CUBE_DONE);
  assert_memory_equal(order, instance->cells, (size_t)count * sizeof *order);
  run_end(&fresh);
  run_end(&used);
  free(instance);
}

/* Shards that different releases worked on must have cut the work alike. */
static void the_order_is_that_of_release_1_0(void **state) {
  (void)state;
  static const uint16_t EXPECTED[] = {8,  12, 17, 3,  7,  6,  33, 34, 9,  11, 54, 56, 60, 78, 64,
                                      69, 55, 73, 45, 41, 63, 38, 50, 65, 10, 13, 16, 52, 2,  5,
                                      14, 15, 19, 22, 40, 44, 49, 53, 62, 0,  1,  4,  20, 25, 26,
                                      36, 18, 21, 23, 24, 27, 30, 32, 37, 39, 43, 46, 57, 61, 66,
                                      67, 68, 70, 75, 76, 79, 80, 28, 29, 35, 42, 51, 59, 72, 77};
  const minclue_board board = plain_board(
      "...............................2...............41.........3............1..7......");
  const minclue_board solution = plain_board(
      "752418369831965724469372518915824637283796145674153892148237956326589471597641283");
  Instance *instance = instance_new(board.rules, board.cells, solution.cells);
  Run run = run_start(instance, MINCLUE_ENGINE_AUTO, MINCLUE_SIMD_BEST, PLENTY);
  assert_int_equal(hitter_order(run.hitter, instance->cells, instance->cell_count), CUBE_DONE);
  assert_memory_equal(instance->cells, EXPECTED, sizeof EXPECTED);
  run_end(&run);
  free(instance);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(four_by_four),
                                     cmocka_unit_test(six_by_six),
                                     cmocka_unit_test(sets_that_are_no_units),
                                     cmocka_unit_test(nine_by_nine),
                                     cmocka_unit_test(large_boards),
                                     cmocka_unit_test(a_planted_puzzle_is_found),
                                     cmocka_unit_test(stops_and_starts_again),
                                     cmocka_unit_test(a_stopped_probe_proves_nothing),
                                     cmocka_unit_test(the_order_depends_on_the_board_alone),
                                     cmocka_unit_test(the_order_is_that_of_release_1_0)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
