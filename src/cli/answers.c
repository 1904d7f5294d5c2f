#include "cli/answers.h"

#include <inttypes.h>

#include "cli/unproven.h"
#include "text/json_writer.h"

static const minclue_clue *set_at(const minclue_answer *answer, size_t index) {
  return answer->sets ? answer->sets + index * (size_t)answer->hint_count : answer->hints;
}

void answer_finish_json(JsonWriter *json, const minclue_answer *answer) {
  char seconds[32];
  snprintf(seconds, sizeof seconds, "%.3f", answer->seconds);
  json_put_digits(json, "seconds", seconds);
  json_finish(json);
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
  answer_finish_json(json, answer);
}

void answer_print_clues(const minclue_answer *answer, const minclue_clue *clues) {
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

void answer_print_lack(minclue_verdict verdict) {
  if (verdict == MINCLUE_UNSOLVABLE || verdict == MINCLUE_CONTRADICTORY)
    puts(verdict == MINCLUE_UNSOLVABLE ? "!" : "!!");
}

static ExitStatus print_text(const Arguments *arguments, const minclue_answer *answer) {
  answer_print_lack(answer->verdict);
  for (size_t i = 0; i < (answer->sets ? answer->set_count : answer->found); i++) {
    if (i && arguments->show == SHOW_GRID)
      putchar('\n');
    if (arguments->show == SHOW_DEFAULT || arguments->show == SHOW_HINTS)
      answer_print_clues(answer, set_at(answer, i));
    else if (print_puzzle(arguments, answer, set_at(answer, i)))
      return EXIT_TROUBLE;
  }
  return EXIT_YES;
}

static bool leaves_solution(const minclue_answer *answer, const uint8_t *solution) {
  const int side = minclue_board_side(answer->board);
  for (size_t i = 0; i < (answer->sets ? answer->set_count : answer->found); i++)
    for (int j = 0; j < answer->hint_count; j++) {
      const minclue_clue clue = set_at(answer, i)[j];
      if (solution[(clue.y - 1) * side + clue.x - 1] != clue.digit)
        return true;
    }
  return false;
}

/* Once, since in a data set it is so for most boards. */
static void warn_of_stated_solution(const char *name, const minclue_record *record,
                                    const minclue_answer *answer) {
  static bool told;
  if (told || !record->solution || !leaves_solution(answer, record->solution))
    return;
  told = true;
  report_note("%s:%" PRIu64 ": warning: the new givens lead away from the stated solution, as "
              "later ones may; --keep-solution keeps it",
              name, record->line);
}

/* Only for a person, and once for each sign, however many boards get it. */
static void point_to_explain(const Arguments *arguments, const char *name, uint64_t line,
                             const minclue_board *board, minclue_verdict verdict) {
  static bool told[2];
  const bool repeats = verdict == MINCLUE_CONTRADICTORY;
  if ((!repeats && verdict != MINCLUE_UNSOLVABLE) || arguments->quiet || arguments->json ||
      arguments->records || !report_is_on_terminal() || told[repeats])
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
  else if (!arguments->records && print_text(arguments, answer))
    return EXIT_TROUBLE;
  if (arguments->show > SHOW_HINTS && answer->found && !arguments->json && !arguments->quiet)
    output_warn_of_lost_rules(arguments, "--print", name, record->line, answer->board);
  if (arguments->records && !answer->found && !answer->impossible &&
      answer->ending == MINCLUE_FINISHED)
    report_note("%s:%" PRIu64 ": left as it is: the board is %s", name, record->line,
                minclue_verdict_name(answer->verdict));
  if (answer->impossible)
    report_note("%s:%" PRIu64 ": no set of the allowed clues leaves just one solution%s", name,
                record->line,
                answer->basis == MINCLUE_BASIS_CENSUS
                    ? ", if the public list of 17-clue puzzles is complete"
                    : "");
  warn_of_stated_solution(name, record, answer);
  point_to_explain(arguments, name, record->line, answer->board, answer->verdict);
  unproven_report(arguments, name, record->line, answer);
  if (!answer->found)
    return answer->ending == MINCLUE_FINISHED ? EXIT_NO : EXIT_STOPPED;
  return answer->proven && (!answer->sets || answer->complete) ? EXIT_YES : EXIT_STOPPED;
}
