/* Checking, counting, explaining, and formulas. */
#include "client.h"

#include <string.h>

static bool add_last_digit(void *context, const uint8_t *solution) {
  *(int *)context += solution[15];
  return true;
}

static void show_counting(void) {
  minclue_board *board = parse(HALF, NULL);
  uint64_t count;
  int last_digits = 0;
  SHOW(minclue_count(board, NULL, add_last_digit, &last_digits, &count, NULL));
  SHOW(count);
  SHOW(last_digits);
  minclue_options *options = options_with(MINCLUE_OPTION_LIMIT, 3);
  SHOW(minclue_count(board, options, NULL, NULL, &count, NULL));
  SHOW(count);
  minclue_options_free(options);
  minclue_board_free(board);
}

static bool show_outcome(void *context, const minclue_outcome *outcome) {
  const minclue_task task = *(const minclue_task *)context;
  printf("task %d, line %d", (int)task, (int)outcome->record->line);
  if (task == MINCLUE_TASK_CHECK)
    printf(": verdict %d, wrong solution %d", (int)outcome->verdict, outcome->wrong_solution);
  if (task == MINCLUE_TASK_COUNT && outcome->record->board)
    printf(": count %d, complete %d", (int)outcome->count, outcome->complete);
  /* The first board has several solutions, which share their top half. */
  if (task == MINCLUE_TASK_SOLVE && outcome->solution) {
    putchar(':');
    for (int cell = 0; cell < (outcome->record->line == 1 ? 8 : 16); cell++)
      printf(" %d", outcome->solution[cell]);
  }
  putchar('\n');
  return true;
}

static void show_batches(void) {
  static const char TEXT[] = HALF " " SOLVED "\n" UNIQUE " 4321214334121234\n" UNSOLVABLE
                                  "\n" CONTRADICTORY "\n1234341........7\n";
  minclue_options *options = options_with(MINCLUE_OPTION_LIMIT, 3);
  for (minclue_task task = MINCLUE_TASK_CHECK; task <= MINCLUE_TASK_COUNT; task++) {
    const minclue_engine engine =
        task == MINCLUE_TASK_CHECK ? MINCLUE_ENGINE_BOTH : MINCLUE_ENGINE_AUTO;
    minclue_reader *reader;
    MUST(minclue_options_set(options, MINCLUE_OPTION_ENGINE, engine));
    MUST(minclue_reader_from_text(TEXT, sizeof TEXT - 1, NULL, &reader, NULL));
    MUST(minclue_batch(reader, task, options, show_outcome, &task, NULL));
    minclue_reader_free(reader);
  }
  minclue_options_free(options);
}

static void show_explanation(const char *text) {
  minclue_board *board = parse(text, NULL);
  minclue_explanation *explanation;
  MUST(minclue_explain(board, NULL, &explanation, NULL));
  SHOW(explanation->verdict);
  SHOW(explanation->complete);
  show_clues("conflicts", explanation->conflicts.items, explanation->conflicts.count);
  show_clues("core", explanation->core.items, explanation->core.count);
  show_clues("open", explanation->open.items, explanation->open.count);
  show_clues("redundant", explanation->redundant.items, explanation->redundant.count);
  SHOW(explanation->remove.count);
  SHOW(explanation->remove_lower_bound);

  char word[16] = "";
  FILE *stream = stream_of("");
  SHOW(minclue_explanation_print(stream, board, explanation, MINCLUE_PRINT_GRID));
  SHOW(fseek(stream, 0, SEEK_SET) == 0 && fscanf(stream, "%15[a-z]", word) == 1);
  SHOW_TEXT(word);
  fclose(stream);

  for (size_t i = 0; i < explanation->remove.count; i++) {
    const minclue_clue given = explanation->remove.items[i];
    MUST(minclue_board_set(board, (minclue_clue){.x = given.x, .y = given.y}));
  }
  minclue_verdict after_removals;
  MUST(minclue_check(board, NULL, &after_removals, NULL));
  SHOW(after_removals);
  minclue_explanation_free(explanation);
  minclue_board_free(board);
}

static void show_header(FILE *stream) {
  char line[256];
  rewind(stream);
  while (fgets(line, sizeof line, stream))
    if (line[0] == 'p')
      fputs(line, stdout);
  rewind(stream);
}

static void show_decoded(const minclue_formula *formula, const char *text) {
  FILE *stream = stream_of(text);
  minclue_solver_result result;
  minclue_board *solution = NULL;
  MUST(minclue_decode(formula, stream, &result, &solution, NULL));
  SHOW(result);
  show_grid("solution", solution ? minclue_board_cells(solution) : NULL, 4);
  minclue_board_free(solution);
  fclose(stream);
}

static void show_formulas(minclue_encoding encoding) {
  static const uint8_t BLOCKED[16] = {1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3};
  minclue_board *board = parse(HALF, NULL);
  FILE *stream = stream_of("");
  SHOW(minclue_qbf_write(stream, board, encoding, 2, NULL));
  show_header(stream);
  fclose(stream);
  stream = stream_of("");
  SHOW(minclue_cnf_write(stream, board, encoding, BLOCKED, 1, NULL));
  show_header(stream);
  minclue_board_free(board);

  minclue_formula *formula;
  MUST(minclue_formula_read(stream, &formula, NULL));
  fclose(stream);
  SHOW(minclue_formula_blocked_count(formula));
  char model[512] = "SAT\n";
  for (int variable = 1; variable <= 64; variable++) {
    const bool holds = SOLVED[(variable - 1) / 4] == '1' + (variable - 1) % 4;
    const size_t length = strlen(model);
    snprintf(model + length, sizeof model - length, "%d %s", holds ? variable : -variable,
             variable == 64 ? "0\n" : "");
  }
  show_decoded(formula, model);
  show_decoded(formula, "s UNSATISFIABLE\n");
  show_decoded(formula, "s UNKNOWN\n");
  minclue_formula_free(formula);
}

void show_solving(void) {
  show_counting();
  show_batches();
  show_explanation(HALF);
  show_explanation(UNIQUE);
  show_explanation(UNSOLVABLE);
  show_explanation(CONTRADICTORY);
  show_formulas(MINCLUE_ENCODING_EXTENDED);
  show_formulas(MINCLUE_ENCODING_MINIMAL);
}
