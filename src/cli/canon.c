/* minclue canon: the canonical form of each board. */
#include "cli/corpus.h"
#include "text/json_writer.h"

static void print_json(Corpus *corpus, const minclue_outcome *outcome, int side) {
  corpus_drain(corpus);
  JsonWriter *json = output_json_record(corpus->name, outcome->record);
  if (outcome->canonical)
    json_put_grid(json, "canonical", outcome->canonical, side);
  if (outcome->refusal)
    json_put_string(json, "error", outcome->refusal->message);
  json_finish(json);
}

static ExitStatus print_record(Corpus *corpus, const minclue_outcome *outcome, int side) {
  char line[MINCLUE_MAX_CELLS + 1];
  if (outcome->canonical)
    minclue_grid_line(outcome->canonical, side, line);
  return corpus_put_record(corpus, outcome->record, NULL, outcome->canonical ? line : NULL);
}

static ExitStatus print_form(Corpus *corpus, const minclue_outcome *outcome) {
  const int side = outcome->canonical ? minclue_board_side(outcome->record->board) : 0;
  ExitStatus status = EXIT_YES;
  if (corpus->arguments->records)
    status = print_record(corpus, outcome, side);
  else if (corpus->arguments->json)
    print_json(corpus, outcome, side);
  else if (outcome->canonical)
    corpus_put_grid(corpus, outcome->canonical, side);
  if (!outcome->refusal)
    return status;
  corpus_drain(corpus);
  return report_error(corpus->name, outcome->refusal);
}

ExitStatus command_canon(const Arguments *arguments) {
  Corpus corpus;
  corpus_init(&corpus, arguments, MINCLUE_TASK_CANON, print_form, NULL);
  corpus.field = "canonical";
  return corpus_run_all(&corpus);
}
