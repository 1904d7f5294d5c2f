/* minclue rate: the grade of each unique board. */
#include <string.h>

#include "cli/corpus.h"
#include "text/json_writer.h"

static ExitStatus print_grade(Corpus *corpus, const minclue_outcome *outcome) {
  const minclue_record *record = outcome->record;
  const bool stopped = outcome->verdict == MINCLUE_UNKNOWN ||
                       (outcome->verdict == MINCLUE_UNIQUE && !outcome->grade);
  char grade[MINCLUE_GRADE_NAME_BYTES];
  minclue_grade_name(outcome->grade, grade);
  const char *word =
      outcome->grade ? grade : minclue_verdict_name(stopped ? MINCLUE_UNKNOWN : outcome->verdict);
  if (corpus->arguments->records) {
    if (corpus_put_record(corpus, record, NULL, record->board ? word : NULL))
      return EXIT_TROUBLE;
  } else if (corpus->arguments->json) {
    corpus_drain(corpus);
    JsonWriter *json = output_json_begin(corpus->name, record, outcome->verdict);
    if (outcome->grade)
      json_put_string(json, "grade", grade);
    json_finish(json);
  } else {
    corpus_write(corpus, word, strlen(word));
    corpus_write(corpus, "\n", 1);
  }
  return stopped ? EXIT_STOPPED : outcome->grade ? EXIT_YES : EXIT_NO;
}

ExitStatus command_rate(const Arguments *arguments) {
  Corpus corpus;
  corpus_init(&corpus, arguments, MINCLUE_TASK_RATE, print_grade, NULL);
  corpus.field = "grade";
  return corpus_run_all(&corpus);
}
