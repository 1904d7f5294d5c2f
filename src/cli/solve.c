/* minclue solve: one solution of each board, or all of them. */
#include <inttypes.h>
#include <string.h>

#include "cli/corpus.h"
#include "text/json_writer.h"

typedef struct {
  Corpus corpus;
  bool apart;  /* the next grid needs a blank line above it */
  bool warned; /* of a stated solution that differs */

  /* For --all. JSON names the verdict first, so the first solution waits until that is known. */
  const minclue_record *record;
  JsonWriter *json;
  uint64_t count;
  uint8_t first[MINCLUE_MAX_CELLS];
} Solve;

static bool stands_apart(const Arguments *arguments) {
  return arguments->show == SHOW_GRID || arguments->show == SHOW_SVG;
}

static void print_solution(Solve *solve, const minclue_board *board, const uint8_t *solution) {
  Corpus *corpus = &solve->corpus;
  const minclue_print_style style = output_style(corpus->arguments);
  if (style != MINCLUE_PRINT_LINE) {
    corpus_drain(corpus);
    if (solve->apart)
      putchar('\n');
    solve->apart = stands_apart(corpus->arguments);
    corpus->status = exit_worst(corpus->status, output_board(corpus->arguments, board, solution));
    return;
  }
  corpus_put_grid(corpus, solution, minclue_board_side(board));
}

/* For a readable board of which no solution was found. */
static ExitStatus print_lack(Solve *solve, const minclue_record *record, minclue_verdict verdict) {
  Corpus *corpus = &solve->corpus;
  if (verdict == MINCLUE_UNKNOWN) {
    corpus_drain(corpus);
    report_note("%s:%" PRIu64 ": stopped before any solution was found", corpus->name,
                record->line);
    return EXIT_STOPPED;
  }
  if (corpus->arguments->json || corpus->arguments->records)
    return EXIT_NO;
  const char *mark = verdict == MINCLUE_CONTRADICTORY ? "!!\n" : "!\n";
  if (solve->apart)
    corpus_write(corpus, "\n", 1);
  corpus_write(corpus, mark, strlen(mark));
  solve->apart = stands_apart(corpus->arguments);
  return EXIT_NO;
}

/* Under a name that says less than "solution", the stated one would from now on be read past. */
static void warn_of_rival(Solve *solve, const minclue_outcome *outcome) {
  const minclue_record *record = outcome->record;
  if (solve->warned || !record->solution || !outcome->solution)
    return;
  const size_t side = (size_t)minclue_board_side(record->board);
  solve->warned = memcmp(record->solution, outcome->solution, side * side) != 0;
  if (solve->warned)
    report_note("%s:%" PRIu64 ": warning: the added solution is not the stated one, as later ones "
                "may not be; --solution-field says which to read",
                solve->corpus.name, record->line);
}

static ExitStatus print_record(Corpus *corpus, const minclue_outcome *outcome) {
  warn_of_rival(corpus->context, outcome);
  char line[MINCLUE_MAX_CELLS + 1];
  if (outcome->solution)
    minclue_grid_line(outcome->solution, minclue_board_side(outcome->record->board), line);
  return corpus_put_record(corpus, outcome->record, NULL,
                           outcome->solution                           ? line
                           : outcome->verdict == MINCLUE_CONTRADICTORY ? "!!"
                           : outcome->verdict == MINCLUE_UNSOLVABLE    ? "!"
                                                                       : NULL);
}

static ExitStatus print_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  const minclue_board *board = outcome->record->board;
  if (corpus->arguments->records) {
    if (print_record(corpus, outcome))
      return EXIT_TROUBLE;
  } else if (corpus->arguments->json) {
    corpus_drain(corpus);
    JsonWriter *json = output_json_begin(corpus->name, outcome->record, outcome->verdict);
    if (outcome->solution)
      json_put_grid(json, "solution", outcome->solution, minclue_board_side(board));
    json_finish(json);
  } else if (outcome->solution) {
    print_solution(corpus->context, board, outcome->solution);
  }
  if (!board || outcome->solution)
    return EXIT_YES;
  return print_lack(corpus->context, outcome->record, outcome->verdict);
}

/* ---- --all ---- */

static void begin_json_list(Solve *solve, minclue_verdict verdict) {
  solve->json = output_json_begin(solve->corpus.name, solve->record, verdict);
  json_open_list(solve->json, "solutions");
  if (solve->count)
    json_put_grid(solve->json, NULL, solve->first, minclue_board_side(solve->record->board));
}

static bool list_solution(void *context, const uint8_t *solution) {
  Solve *solve = context;
  const size_t side = (size_t)minclue_board_side(solve->record->board);
  if (!solve->corpus.arguments->json) {
    print_solution(solve, solve->record->board, solution);
    corpus_drain(&solve->corpus);
  } else if (!solve->count) {
    memcpy(solve->first, solution, side * side);
  } else {
    if (solve->count == 1)
      begin_json_list(solve, MINCLUE_MULTIPLE);
    json_put_grid(solve->json, NULL, solution, (int)side);
    json_flush(solve->json);
  }
  solve->count++;
  if (!solve->corpus.on_terminal)
    report_progress(solve->corpus.arguments, "%s:%" PRIu64 ": %" PRIu64 " solutions so far",
                    solve->corpus.name, solve->record->line, solve->count);
  return !output_failed();
}

/* A clash is found before any search, so the check needs no time. */
static bool find_why_none(const minclue_board *board, minclue_verdict *verdict) {
  minclue_options *hurried = NULL;
  const bool found = minclue_options_new(&hurried) == MINCLUE_OK &&
                     minclue_options_set_time_limit(hurried, 1e-9) == MINCLUE_OK &&
                     minclue_check(board, hurried, verdict, NULL) == MINCLUE_OK;
  minclue_options_free(hurried);
  if (*verdict != MINCLUE_CONTRADICTORY)
    *verdict = MINCLUE_UNSOLVABLE;
  return found;
}

static ExitStatus end_list(Solve *solve, bool complete) {
  minclue_verdict verdict = complete ? MINCLUE_UNIQUE : MINCLUE_UNKNOWN;
  if (complete && !solve->count && !find_why_none(solve->record->board, &verdict))
    return report_trouble("out of memory");
  if (solve->corpus.arguments->json) {
    if (solve->count < 2)
      begin_json_list(solve, verdict);
    json_close(solve->json);
    json_put_truth(solve->json, "complete", complete);
    json_finish(solve->json);
  }
  if (!solve->count)
    return print_lack(solve, solve->record, verdict);
  if (complete || output_failed())
    return EXIT_YES;
  report_note("%s:%" PRIu64 ": stopped after %" PRIu64 " solution%s; there may be more",
              solve->corpus.name, solve->record->line, solve->count, solve->count == 1 ? "" : "s");
  return EXIT_STOPPED;
}

static ExitStatus list_board(void *context, const char *name, const minclue_record *record,
                             bool several) {
  Solve *solve = context;
  const Arguments *arguments = solve->corpus.arguments;
  solve->corpus.name = name;
  solve->record = record;
  solve->count = 0;
  solve->apart = false;
  if (several && !arguments->json)
    output_heading(name, record->line);
  uint64_t count;
  minclue_error error;
  const minclue_status listed =
      minclue_count(record->board, arguments->options, list_solution, solve, &count, &error);
  ExitStatus status = end_list(solve, listed == MINCLUE_OK);
  corpus_drain(&solve->corpus);
  output_flush();
  if (listed != MINCLUE_OK && listed != MINCLUE_STOPPED)
    status = report_error(name, &error);
  return exit_worst(status, solve->corpus.status);
}

ExitStatus command_solve(const Arguments *arguments) {
  Solve solve = {0};
  corpus_init(&solve.corpus, arguments, MINCLUE_TASK_SOLVE, print_outcome, &solve);
  solve.corpus.field = "solution";
  return arguments->all ? input_each_board(arguments, list_board, &solve)
                        : corpus_run_all(&solve.corpus);
}
