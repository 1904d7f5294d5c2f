#include "cli/answers.h"

#include <inttypes.h>

#include "cli/unproven.h"
#include "text/json_writer.h"

static const minclue_clue *set_at(const minclue_answer *answer, size_t index) {
  return answer->sets ? answer->sets + index * (size_t)answer->hint_count : answer->hints;
}

static void print_json(const char *name, const minclue_record *record,
                       const minclue_answer *answer) {
  const int side = minclue_board_side(answer->board);
  const size_t size = (size_t)answer->hint_count;
  JsonWriter *json = output_json_begin(name, record, answer->verdict);
  if (answer->found) {
    json_put_clues(json, "hints", answer->hints, size);
    json_put_integer(json, "lower_bound", answer->lower_bound);
    json_put_truth(json, "proven", answer->proven);
    json_put_string(json, "basis", minclue_basis_name(answer->basis));
    json_put_grid(json, "puzzle", answer->puzzle, side);
    json_put_grid(json, "solution", answer->solution, side);
  }
  if (answer->sets) {
    json_open_list(json, "hint_sets");
    for (size_t i = 0; i < answer->set_count; i++)
      json_put_clues(json, NULL, set_at(answer, i), size);
    json_close(json);
    json_put_truth(json, "complete", answer->complete);
  }
  if (answer->impossible)
    json_put_truth(json, "impossible", true);
  if (answer->impossible && answer->basis == MINCLUE_BASIS_CENSUS)
    json_put_string(json, "basis", minclue_basis_name(answer->basis));
  if (answer->missing_count) {
    json_open_list(json, "missing_shards");
    for (int i = 0; i < answer->missing_count; i++)
      json_put_integer(json, NULL, answer->missing[i]);
    json_close(json);
  }
  char seconds[32];
  snprintf(seconds, sizeof seconds, "%.3f", answer->seconds);
  json_put_digits(json, "seconds", seconds);
  json_finish(json);
}

static void print_clues(const minclue_answer *answer, const minclue_clue *clues) {
  for (int i = 0; i < answer->hint_count; i++) {
    printf("(%d,%d):", clues[i].x, clues[i].y);
    output_text(minclue_board_symbol(answer->board, clues[i].digit));
    putchar(answer->sets && i + 1 < answer->hint_count ? ' ' : '\n');
  }
}

static ExitStatus print_puzzle(const Arguments *arguments, const minclue_answer *answer,
                               const minclue_clue *clues) {
  const int side = minclue_board_side(answer->board);
  uint8_t added[MINCLUE_MAX_CELLS] = {0};
  for (int i = 0; i < answer->hint_count; i++)
    added[(clues[i].y - 1) * side + clues[i].x - 1] = (uint8_t)clues[i].digit;
  return output_board(arguments, answer->board, added);
}

static ExitStatus print_text(const Arguments *arguments, const minclue_answer *answer) {
  if (answer->verdict == MINCLUE_UNSOLVABLE || answer->verdict == MINCLUE_CONTRADICTORY)
    puts(answer->verdict == MINCLUE_UNSOLVABLE ? "!" : "!!");
  for (size_t i = 0; i < (answer->sets ? answer->set_count : answer->found); i++) {
    if (i && arguments->show == SHOW_GRID)
      putchar('\n');
    if (arguments->show == SHOW_DEFAULT || arguments->show == SHOW_HINTS)
      print_clues(answer, set_at(answer, i));
    else if (print_puzzle(arguments, answer, set_at(answer, i)))
      return EXIT_TROUBLE;
  }
  return EXIT_YES;
}

/* A link keeps its stated solution, and SudokuPad would hold a solver to that. */
static void warn_of_stated_solution(const Arguments *arguments, const char *name,
                                    const minclue_record *record, const minclue_answer *answer) {
  const int side = minclue_board_side(answer->board);
  if (arguments->show != SHOW_FPUZZLES || arguments->json || !record->solution)
    return;
  for (size_t i = 0; i < (answer->sets ? answer->set_count : answer->found); i++)
    for (const minclue_clue *clue = set_at(answer, i);
         clue < set_at(answer, i) + answer->hint_count; clue++)
      if (record->solution[(clue->y - 1) * side + clue->x - 1] != clue->digit) {
        report_note("%s:%" PRIu64 ": warning: the new givens lead away from the stated solution; "
                    "--solution keeps a grid",
                    name, record->line);
        return;
      }
}

/* Only for a person, and once for each sign, however many boards get it. */
static void point_to_explain(const Arguments *arguments, const char *name, uint64_t line,
                             const minclue_board *board, minclue_verdict verdict) {
  static bool told[2];
  const bool repeats = verdict == MINCLUE_CONTRADICTORY;
  if ((!repeats && verdict != MINCLUE_UNSOLVABLE) || arguments->quiet || arguments->json ||
      !report_is_on_terminal() || told[repeats])
    return;
  told[repeats] = true;
  report_note("%s:%" PRIu64 ": %s; 'minclue explain' shows %s", name, line,
              repeats && minclue_board_rule_count(board) ? "!! means that the givens break a rule"
              : repeats                                  ? "!! means that the board repeats a digit"
                                                         : "! means that the board has no solution",
              repeats ? "where" : "why");
}

ExitStatus answer_print(const Arguments *arguments, const char *name, const minclue_record *record,
                        const minclue_answer *answer) {
  if (arguments->json)
    print_json(name, record, answer);
  else if (print_text(arguments, answer))
    return EXIT_TROUBLE;
  if (answer->verdict != MINCLUE_UNIQUE)
    output_flush();
  if (answer->impossible)
    report_note("%s:%" PRIu64 ": no set of the allowed clues leaves just one solution%s", name,
                record->line,
                answer->basis == MINCLUE_BASIS_CENSUS
                    ? ", if the public list of 17-clue puzzles is complete"
                    : "");
  warn_of_stated_solution(arguments, name, record, answer);
  point_to_explain(arguments, name, record->line, answer->board, answer->verdict);
  unproven_report(arguments, name, record->line, answer);
  if (!answer->found)
    return answer->ending == MINCLUE_FINISHED ? EXIT_NO : EXIT_STOPPED;
  return answer->proven && (!answer->sets || answer->complete) ? EXIT_YES : EXIT_STOPPED;
}
