/* `minclue decode`: an external solver's result as a solution. */
#include <string.h>

#include "cli/cli.h"
#include "text/json_writer.h"

static void print_json(const char *name, minclue_solver_result result, size_t blocked_count,
                       const minclue_board *solution) {
  static const char *const RESULTS[] = {"satisfiable", "unsatisfiable", "unknown"};
  JsonWriter *json = output_json_source(name);
  json_put_string(json, "result", RESULTS[result]);
  json_put_count(json, "blocked", blocked_count);
  if (solution)
    output_json_board(json, "solution", solution);
  json_finish(json);
}

static ExitStatus decode(const Arguments *arguments, const minclue_formula *formula,
                         const char *name) {
  FILE *stream = input_open(name);
  if (!stream)
    return EXIT_TROUBLE;
  minclue_solver_result result;
  minclue_board *solution;
  minclue_error error;
  const minclue_status status = minclue_decode(formula, stream, &result, &solution, &error);
  input_close(stream);
  if (status != MINCLUE_OK)
    return report_error(name, &error);

  const size_t blocked_count = minclue_formula_blocked_count(formula);
  if (arguments->json)
    print_json(name, result, blocked_count, solution);
  else if (solution)
    minclue_board_print(stdout, solution, NULL, MINCLUE_PRINT_LINE);
  else if (result == MINCLUE_UNSATISFIABLE)
    puts("!");
  minclue_board_free(solution);

  if (result == MINCLUE_GAVE_UP) {
    report_note("minclue: the solver gave up");
    return EXIT_STOPPED;
  }
  if (result == MINCLUE_UNSATISFIABLE && blocked_count)
    report_note("minclue: the formula blocks %zu grid%s, so this means no other solution",
                blocked_count, blocked_count == 1 ? "" : "s");
  return result == MINCLUE_SATISFIABLE ? EXIT_YES : EXIT_NO;
}

ExitStatus command_decode(const Arguments *arguments) {
  const char *formula_name = arguments->files[0];
  const char *result_name = arguments->file_count > 1 ? arguments->files[1] : "-";
  if (strcmp(formula_name, "-") == 0 && strcmp(result_name, "-") == 0)
    return report_trouble("the formula and the result cannot both be standard input");
  FILE *stream = input_open(formula_name);
  if (!stream)
    return EXIT_TROUBLE;
  minclue_formula *formula;
  minclue_error error;
  const minclue_status read = minclue_formula_read(stream, &formula, &error);
  input_close(stream);
  const ExitStatus status = read == MINCLUE_OK ? decode(arguments, formula, result_name)
                                               : report_error(formula_name, &error);
  minclue_formula_free(formula);
  return status;
}
