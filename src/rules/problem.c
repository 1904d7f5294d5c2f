#include "rules/problem.h"

#include <string.h>

#include "support/error.h"
#include "support/options.h"

static int mate_of(minclue_symmetry symmetry, int side, int cell) {
  const int row = cell / side;
  const int column = cell % side;
  switch (symmetry) {
  case MINCLUE_SYMMETRY_ROT180: return side * side - 1 - cell;
  case MINCLUE_SYMMETRY_ROT90: return column * side + side - 1 - row;
  case MINCLUE_SYMMETRY_MIRROR: return row * side + side - 1 - column;
  case MINCLUE_SYMMETRY_DIAGONAL: return column * side + row;
  default: return cell;
  }
}

typedef struct {
  int cells[4], count;
  bool has_given, has_forbidden;
} CellGroup;

static CellGroup group_through(const Problem *problem, int first) {
  CellGroup group = {0};
  int cell = first;
  do {
    group.cells[group.count++] = cell;
    group.has_given |= problem->board.cells[cell] != 0;
    group.has_forbidden |= problem->forbidden[cell];
    cell = mate_of(problem->symmetry, problem->rules->side, cell);
  } while (cell != first);
  return group;
}

static void add_group(Problem *problem, const int *cells, int count) {
  for (int i = 0; i < count; i++) {
    problem->group_of[cells[i]] = (int16_t)problem->group_count;
    problem->cells[problem->allowed_count++] = (uint16_t)cells[i];
  }
  problem->start[++problem->group_count] = (uint16_t)problem->allowed_count;
}

void problem_derive(Problem *problem) {
  const int cell_count = problem->rules->cell_count;
  problem->given_count = grid_clue_count(problem->board.cells, cell_count);
  problem->allowed_count = problem->group_count = problem->start[0] = 0;
  problem->mate_forbidden = false;
  memset(problem->group_of, -1, sizeof problem->group_of);
  for (int cell = 0; cell < cell_count; cell++)
    if (!problem->board.cells[cell] && group_through(problem, cell).has_given) {
      problem->mate_forbidden |= problem->forbidden[cell];
      add_group(problem, &cell, 1);
    }
  problem->mate_count = problem->group_count;
  for (int cell = 0; cell < cell_count; cell++) {
    const CellGroup group = group_through(problem, cell);
    if (problem->group_of[cell] < 0 && !group.has_given && !group.has_forbidden)
      add_group(problem, group.cells, group.count);
  }
}

static minclue_status take_forbidden(Problem *problem, const minclue_options *options,
                                     minclue_error *error) {
  const int side = problem->board.rules->side;
  for (int row = 0; row < MAX_SIDE; row++)
    for (int column = 0; column < MAX_SIDE; column++) {
      if (!options->forbidden[row][column])
        continue;
      if (row >= side || column >= side)
        return FAIL(error, MINCLUE_BAD_ARGUMENT,
                    "forbidden cell (%d,%d) is outside the %dx%d board", column + 1, row + 1, side,
                    side);
      problem->forbidden[row * side + column] = !problem->board.cells[row * side + column];
    }
  return MINCLUE_OK;
}

static minclue_status take_allowed(Problem *problem, const minclue_options *options,
                                   minclue_error *error) {
  const size_t length = options->allowed_length, cell_count = (size_t)problem->rules->cell_count;
  const int side = problem->rules->side;
  if (length && length != cell_count)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the map of allowed cells has %zu cells, but the %dx%d board has %zu%s", length,
                side, side, cell_count,
                length > cell_count ? "; frames and commas count as cells too"
                                    : "; a space is no cell, so write . for an unmarked one");
  for (size_t cell = 0; cell < length; cell++)
    problem->forbidden[cell] |= !options->allowed[cell] && !problem->board.cells[cell];
  return MINCLUE_OK;
}

static minclue_status take_solution(Problem *problem, const minclue_board *grid,
                                    minclue_error *error) {
  const minclue_board *board = &problem->board;
  const int side = problem->rules->side;
  if (grid->rules->side != side)
    return FAIL(error, MINCLUE_BAD_INPUT, "the solution is %dx%d but the board is %dx%d",
                grid->rules->side, grid->rules->side, side, side);
  for (int cell = 0; cell < side * side; cell++) {
    const minclue_clue at = clue_at(side, cell, grid->cells[cell]);
    if (!at.digit)
      return FAIL(error, MINCLUE_BAD_INPUT, "the solution is blank at (%d,%d)", at.x, at.y);
    if (board->cells[cell] && board->cells[cell] != at.digit)
      return FAIL(error, MINCLUE_BAD_INPUT, "the solution has %s at (%d,%d), where %s is given",
                  minclue_board_symbol(board, at.digit), at.x, at.y,
                  minclue_board_symbol(board, board->cells[cell]));
  }
  int clash[2];
  if (rules_find_clash(problem->rules, grid->cells, clash)) {
    const minclue_clue first = clue_at(side, clash[0], grid->cells[clash[0]]);
    const minclue_clue second = clue_at(side, clash[1], 0);
    return FAIL(error, MINCLUE_BAD_INPUT, "the solution has %s at both (%d,%d) and (%d,%d)",
                minclue_board_symbol(grid, first.digit), first.x, first.y, second.x, second.y);
  }
  const Rules *rules = problem->rules;
  for (size_t i = 0; i < rules->book.count; i++)
    if (!rules->book.rules[i].kind->holds(&rules->book, &rules->book.rules[i], grid->cells))
      return FAIL(error, MINCLUE_BAD_INPUT, "the solution breaks the rule '%.200s'",
                  rules->statements[rules->first_rule + i]);
  problem->fixed = true;
  memcpy(problem->solution, grid->cells, (size_t)side * (size_t)side);
  return MINCLUE_OK;
}

minclue_status problem_init(Problem *problem, const minclue_board *board,
                            const minclue_options *options, minclue_error *error) {
  memset(problem, 0, sizeof *problem);
  problem->rules = rules_retain(board->rules);
  problem->board = *board;
  problem->symmetry = options->symmetry;
  problem->all = options->all;
  problem->exhaustive = options->exhaustive;
  minclue_status status = take_forbidden(problem, options, error);
  if (!status)
    status = take_allowed(problem, options, error);
  if (status)
    return status;
  problem_derive(problem);
  return options->solution ? take_solution(problem, options->solution, error) : MINCLUE_OK;
}

void problem_copy(Problem *copy, const Problem *problem) {
  *copy = *problem;
  rules_retain(copy->rules);
}

void problem_release(Problem *problem) { rules_release(problem->rules); }

bool problem_equal(const Problem *a, const Problem *b) {
  const size_t cells = (size_t)a->rules->cell_count;
  return rules_equal(a->board.rules, b->board.rules) && a->symmetry == b->symmetry &&
         a->fixed == b->fixed && a->all == b->all && a->exhaustive == b->exhaustive &&
         !memcmp(a->board.cells, b->board.cells, cells) &&
         !memcmp(a->forbidden, b->forbidden, cells * sizeof(bool)) &&
         !memcmp(a->solution, b->solution, cells);
}

bool problem_is_narrowed(const Problem *problem) {
  return problem->fixed || problem->symmetry || problem_bars_cells(problem);
}

bool problem_allows(const Problem *problem, const uint8_t *puzzle) {
  for (int cell = 0; cell < problem->rules->cell_count; cell++) {
    const int group = problem->group_of[cell];
    if (group < 0) {
      if (puzzle[cell] != problem->board.cells[cell])
        return false;
      continue;
    }
    const bool needed =
        group < problem->mate_count || puzzle[problem->cells[problem->start[group]]];
    if (needed != (puzzle[cell] != 0) || (needed && problem->forbidden[cell]) ||
        (needed && problem->fixed && puzzle[cell] != problem->solution[cell]))
      return false;
  }
  return true;
}

void problem_fill(const Problem *problem, const uint8_t *solution, uint8_t *puzzle) {
  memcpy(puzzle, problem->board.cells, (size_t)problem->rules->cell_count);
  for (int i = 0; i < problem->allowed_count; i++)
    puzzle[problem->cells[i]] = solution[problem->cells[i]];
}
