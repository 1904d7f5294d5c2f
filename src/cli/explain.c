/* minclue explain: why a board is not a proper puzzle. */
#include <inttypes.h>

#include "cli/cli.h"
#include "text/json_writer.h"

static void put_clues(JsonWriter *json, const char *name, minclue_clues clues) {
  json_put_clues(json, name, clues.items, clues.count);
}

static void put_conflicts(JsonWriter *json, minclue_clues conflicts) {
  json_open_list(json, "conflicts");
  for (size_t i = 0; i < conflicts.count; i += 2)
    json_put_clues(json, NULL, conflicts.items + i, 2);
  json_close(json);
}

/* The digits of one cell stand together in the list. */
static void put_open(JsonWriter *json, minclue_clues open) {
  json_open_list(json, "open");
  for (size_t i = 0; i < open.count;) {
    const minclue_clue cell = open.items[i];
    json_open_object(json, NULL);
    json_put_integer(json, "x", cell.x);
    json_put_integer(json, "y", cell.y);
    json_open_list(json, "digits");
    for (; i < open.count && open.items[i].x == cell.x && open.items[i].y == cell.y; i++)
      json_put_integer(json, NULL, open.items[i].digit);
    json_close(json);
    json_close(json);
  }
  json_close(json);
}

static void put_rules(JsonWriter *json, const char *name, const minclue_board *board,
                      minclue_rules list) {
  if (!minclue_board_rule_count(board))
    return;
  json_open_list(json, name);
  for (size_t i = 0; i < list.count; i++)
    json_put_string(json, NULL, minclue_board_rule(board, list.items[i]));
  json_close(json);
}

static void put_breaches(JsonWriter *json, const minclue_board *board,
                         const minclue_explanation *explanation) {
  if (!minclue_board_rule_count(board))
    return;
  json_open_list(json, "broken");
  for (size_t i = 0; i < explanation->breach_count; i++) {
    json_open_object(json, NULL);
    json_put_string(json, "rule", minclue_board_rule(board, explanation->breaches[i].rule));
    put_clues(json, "givens", explanation->breaches[i].givens);
    json_close(json);
  }
  json_close(json);
}

static void print_json(const char *name, const minclue_record *record,
                       const minclue_explanation *explanation) {
  JsonWriter *json = output_json_begin(name, record, explanation->verdict);
  switch (explanation->verdict) {
  case MINCLUE_CONTRADICTORY:
    put_conflicts(json, explanation->conflicts);
    put_breaches(json, record->board, explanation);
    break;
  case MINCLUE_MULTIPLE: put_open(json, explanation->open); break;
  case MINCLUE_UNIQUE:
    put_clues(json, "redundant", explanation->redundant);
    put_rules(json, "redundant_rules", record->board, explanation->redundant_rules);
    break;
  case MINCLUE_UNSOLVABLE:
    put_clues(json, "core", explanation->core);
    put_rules(json, "core_rules", record->board, explanation->core_rules);
    if (explanation->remove.count)
      put_clues(json, "remove", explanation->remove);
    json_put_integer(json, "remove_lower_bound", explanation->remove_lower_bound);
    break;
  default: break;
  }
  json_put_truth(json, "complete", explanation->complete);
  json_finish(json);
}

static ExitStatus explain_board(void *context, const char *name, const minclue_record *record,
                                bool several) {
  const Arguments *arguments = context;
  minclue_explanation *explanation;
  minclue_error error;
  if (minclue_explain(record->board, arguments->options, &explanation, &error) != MINCLUE_OK) {
    error.line = record->line;
    return report_error(name, &error);
  }
  if (arguments->json) {
    print_json(name, record, explanation);
  } else {
    if (several && arguments->show != SHOW_SVG)
      output_heading(name, record->line);
    minclue_explanation_print(stdout, record->board, explanation, output_style(arguments));
  }
  output_flush();
  ExitStatus status = explanation->verdict == MINCLUE_UNIQUE ? EXIT_YES : EXIT_NO;
  if (!explanation->complete) {
    report_note("%s:%" PRIu64 ": %s; the explanation is incomplete", name, record->line,
                signals_interrupted() ? "interrupted" : "out of time");
    status = EXIT_STOPPED;
  }
  minclue_explanation_free(explanation);
  return status;
}

ExitStatus command_explain(const Arguments *arguments) {
  Arguments chosen = *arguments;
  if (chosen.show != SHOW_SVG)
    chosen.show = SHOW_GRID;
  return input_each_board(&chosen, explain_board, &chosen);
}
