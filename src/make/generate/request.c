#include "make/generate/request.h"

#include <string.h>

#include "rules/census.h"
#include "support/error.h"
#include "support/options.h"

/* What exhaustive searches have shown for rows, columns and boxes alone. */
static const struct {
  Box box; /* either way up */
  int clues;
} FEWEST[] = {{{2, 2}, 4}, {{2, 3}, 8}, {{2, 4}, 14}, {{3, 3}, CLASSIC_MIN_CLUES}};

/* The model's rules without the link that they came from, whose title and stated solution belong to
 * another puzzle. */
static minclue_status detach_rules(const Rules *model, const Rules **rules, minclue_error *error) {
  if (!model->book.origin.text) {
    *rules = rules_retain(model);
    return MINCLUE_OK;
  }
  RuleBook book = model->book;
  book.origin = (Origin){0};
  book.warning[0] = '\0';
  return rules_new(&book, rules, error);
}

static minclue_status check_symmetry(const Problem *problem, const bool *pattern,
                                     minclue_error *error) {
  for (int i = 0; i < problem->allowed_count; i++) {
    const int cell = problem->cells[i];
    const int first = problem->cells[problem->start[problem->group_of[cell]]];
    if (pattern[cell] == pattern[first])
      continue;
    const minclue_clue marked = clue_at(problem->rules->side, pattern[cell] ? cell : first, 0);
    const minclue_clue mate = clue_at(problem->rules->side, pattern[cell] ? first : cell, 0);
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "the pattern lacks the symmetry: it marks (%d,%d) but not (%d,%d)", marked.x,
                marked.y, mate.x, mate.y);
  }
  return MINCLUE_OK;
}

/* `used` has a bit for each line with a clue, and a box spans `width` lines. */
static minclue_status check_lines(const char *lines, uint32_t used, int side, int width,
                                  minclue_error *error) {
  const int reach = width > 1 ? width : side; /* bands of one line can be swapped too */
  for (int start = 0; start < side; start += reach) {
    const uint32_t empty = ~used & ((1U << reach) - 1) << start, later = empty & (empty - 1);
    if (later)
      return FAIL(error, MINCLUE_BAD_ARGUMENT,
                  "the pattern leaves %s %d and %d empty, so any solution could swap them", lines,
                  __builtin_ctz(empty) + 1, __builtin_ctz(later) + 1);
  }
  return MINCLUE_OK;
}

static minclue_status check_gaps(const Rules *rules, const bool *pattern, minclue_error *error) {
  if (!rules->traits.lines_permutable)
    return MINCLUE_OK;
  const int side = rules->side;
  uint32_t rows = 0, columns = 0;
  for (int cell = 0; cell < rules->cell_count; cell++) {
    rows |= (uint32_t)pattern[cell] << cell / side;
    columns |= (uint32_t)pattern[cell] << cell % side;
  }
  const minclue_status status = check_lines("rows", rows, side, rules->box.rows, error);
  return status ? status : check_lines("columns", columns, side, rules->box.columns, error);
}

static minclue_status take_pattern(PuzzleRequest *request, minclue_error *error) {
  const minclue_options *options = request->options;
  Problem *problem = &request->problem;
  const Rules *rules = problem->rules;
  if (options->pattern_length != (size_t)rules->cell_count)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the pattern has %zu cells, but a %dx%d board has %d",
                options->pattern_length, rules->side, rules->side, rules->cell_count);
  const minclue_status status = check_symmetry(problem, options->pattern, error);
  if (status)
    return status;
  problem->symmetry = MINCLUE_SYMMETRY_NONE;
  for (int cell = 0; cell < rules->cell_count; cell++)
    problem->forbidden[cell] = !options->pattern[cell];
  problem_derive(problem);
  if (problem->allowed_count > options->most_clues)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the pattern has %d clues, but at most %d are wanted",
                problem->allowed_count, options->most_clues);
  return MINCLUE_OK;
}

/* Each size of group divides the larger ones, so taking those first is best. */
static int reachable_clues(const Problem *problem, int most) {
  int clues = 0;
  for (int size = 4; size; size /= 2)
    for (int group = 0; group < problem->group_count; group++)
      if (problem_group_size(problem, group) == size && clues + size <= most)
        clues += size;
  return clues;
}

static int fewest_clues(const Rules *rules) {
  const Box turned = {rules->box.columns, rules->box.rows};
  for (size_t i = 0; rules->traits.lines_permutable && i < sizeof FEWEST / sizeof *FEWEST; i++)
    if (box_equal(FEWEST[i].box, rules->box) || box_equal(FEWEST[i].box, turned))
      return FEWEST[i].clues;
  return 0;
}

static minclue_status check_count(const PuzzleRequest *request, minclue_error *error) {
  const Rules *rules = request->problem.rules;
  const int side = rules->side, clues = request->most_clues, fewest = fewest_clues(rules);
  const char *limit = request->patterned                     ? "the pattern has"
                      : clues < request->options->most_clues ? "the symmetry allows only"
                                                             : "the most wanted is";
  if (clues < fewest)
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "no %dx%d puzzle under the usual rules has fewer than %d clues, and %s %d", side,
                side, fewest, limit, clues);
  if (rules->traits.digits_interchangeable && clues < side - 1)
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "with fewer than %d clues two digits are absent and could be swapped, and %s %d",
                side - 1, limit, clues);
  return MINCLUE_OK;
}

/* There are few enough of them for the tests to rate them all. */
static minclue_status check_grade(const PuzzleRequest *request, minclue_error *error) {
  const Rules *rules = request->problem.rules;
  if (rules->traits.lines_permutable && box_equal(rules->box, (Box){2, 2}) &&
      request->grade > MINCLUE_GRADE_SINGLES)
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "singles solve every 4x4 puzzle under the usual rules");
  return MINCLUE_OK;
}

minclue_status request_init(PuzzleRequest *request, const minclue_board *model,
                            const minclue_options *options, minclue_error *error) {
  *request = (PuzzleRequest){.options = options,
                             .problem = {.board = *model, .symmetry = options->symmetry},
                             .patterned = options->pattern_length != 0,
                             .grade = options->grade};
  Problem *problem = &request->problem;
  minclue_status status = detach_rules(model->rules, &problem->rules, error);
  if (status)
    return status;
  problem->board.rules = problem->rules;
  memset(problem->board.cells, 0, sizeof problem->board.cells);
  problem_derive(problem);
  if (request->patterned && (status = take_pattern(request, error)))
    return status;
  request->most_clues = reachable_clues(problem, options->most_clues);
  status = check_count(request, error);
  if (!status && request->patterned)
    status = check_gaps(problem->rules, options->pattern, error);
  return status ? status : check_grade(request, error);
}

void request_release(PuzzleRequest *request) { problem_release(&request->problem); }
