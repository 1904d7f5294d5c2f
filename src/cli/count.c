/* minclue count: the number of solutions of each board. */
#include "cli/corpus.h"
#include "text/json_writer.h"

static ExitStatus print_count(Corpus *corpus, const minclue_outcome *outcome) {
  const bool readable = outcome->record->board;
  if (corpus->arguments->json) {
    corpus_drain(corpus);
    JsonWriter *json = output_json_begin(corpus->name, outcome->record, outcome->verdict);
    if (readable) {
      json_put_count(json, "count", outcome->count);
      json_put_truth(json, "complete", outcome->complete);
    }
    json_finish(json);
  } else if (readable) {
    char *at = corpus_put_number(corpus_room(corpus, LONGEST_NUMBER + 2), outcome->count);
    if (!outcome->complete)
      *at++ = '+';
    *at++ = '\n';
    corpus_keep(corpus, at);
  }
  return outcome->complete ? EXIT_YES : EXIT_STOPPED;
}

ExitStatus command_count(const Arguments *arguments) {
  Corpus corpus;
  corpus_init(&corpus, arguments, MINCLUE_TASK_COUNT, print_count, NULL);
  return input_each_reader(arguments, corpus_run, &corpus);
}
