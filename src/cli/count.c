/* minclue count: the number of solutions of each board. */
#include "cli/corpus.h"
#include "text/json_writer.h"

static char *put_count(char *at, const minclue_outcome *outcome) {
  at = corpus_put_number(at, outcome->count);
  if (!outcome->complete)
    *at++ = '+';
  return at;
}

static ExitStatus print_count(Corpus *corpus, const minclue_outcome *outcome) {
  const bool readable = outcome->record->board;
  if (corpus->arguments->records) {
    char text[LONGEST_NUMBER + 2];
    *put_count(text, outcome) = 0;
    if (corpus_put_record(corpus, outcome->record, NULL, readable ? text : NULL))
      return EXIT_TROUBLE;
  } else if (corpus->arguments->json) {
    corpus_drain(corpus);
    JsonWriter *json = output_json_begin(corpus->name, outcome->record, outcome->verdict);
    if (readable) {
      json_put_count(json, "count", outcome->count);
      json_put_truth(json, "complete", outcome->complete);
    }
    json_finish(json);
  } else if (readable) {
    char *at = put_count(corpus_room(corpus, LONGEST_NUMBER + 2), outcome);
    *at++ = '\n';
    corpus_keep(corpus, at);
  }
  return outcome->complete ? EXIT_YES : EXIT_STOPPED;
}

ExitStatus command_count(const Arguments *arguments) {
  Corpus corpus;
  corpus_init(&corpus, arguments, MINCLUE_TASK_COUNT, print_count, NULL);
  corpus.field = "count";
  return corpus_run_all(&corpus);
}
