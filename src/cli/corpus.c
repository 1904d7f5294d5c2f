#include "cli/corpus.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

void corpus_init(Corpus *corpus, const Arguments *arguments, minclue_task task,
                 OutcomePrinter *print, void *context) {
  *corpus = (Corpus){.arguments = arguments,
                     .task = task,
                     .print = print,
                     .context = context,
                     .on_terminal = isatty(STDOUT_FILENO)};
}

void corpus_drain(Corpus *corpus) {
  if (corpus->on_terminal)
    report_progress_end();
  if (corpus->length)
    fwrite(corpus->buffer, 1, corpus->length, stdout);
  corpus->length = 0;
}

void corpus_write(Corpus *corpus, const char *text, size_t length) {
  if (length > CORPUS_BUFFER_BYTES) {
    corpus_drain(corpus);
    fwrite(text, 1, length, stdout);
    return;
  }
  memcpy(corpus_room(corpus, length), text, length);
  corpus->length += length;
}

char *corpus_put_number(char *at, uint64_t number) {
  char *end = at + 1;
  for (uint64_t rest = number; rest > 9; rest /= 10)
    end++;
  for (char *digit = end; digit > at; number /= 10)
    *--digit = (char)('0' + number % 10);
  return end;
}

static bool on_outcome(void *context, const minclue_outcome *outcome) {
  Corpus *corpus = context;
  corpus->record_count++;
  if (outcome->record->fault) {
    corpus_drain(corpus);
    corpus->status = exit_worst(corpus->status, report_error(corpus->name, outcome->record->fault));
  }
  if (outcome->record->warning) {
    corpus_drain(corpus);
    report_warning(corpus->name, outcome->record);
  }
  const ExitStatus status = corpus->print(corpus, outcome);
  if (status != EXIT_YES)
    corpus->status = exit_worst(corpus->status, status);
  return !corpus->failed;
}

/* The library calls this after each run of outcomes, when the next may be long in coming. */
static void on_progress(void *context, const minclue_progress *progress) {
  Corpus *corpus = context;
  if (corpus->length)
    corpus_drain(corpus);
  output_flush();
  corpus->failed = output_failed();
  report_progress(corpus->arguments, "%s: %.0f s, boards done: %" PRIu64, corpus->name,
                  progress->seconds, corpus->record_count - corpus->earlier_count);
}

ExitStatus corpus_run(void *context, const char *name, minclue_reader *reader) {
  Corpus *corpus = context;
  minclue_options *options = corpus->arguments->options;
  corpus->name = name;
  corpus->earlier_count = corpus->record_count;
  minclue_options_on_progress(options, on_progress, corpus);
  minclue_error error;
  const minclue_status status =
      minclue_batch(reader, corpus->task, options, on_outcome, corpus, &error);
  minclue_options_on_progress(options, NULL, NULL);
  corpus_drain(corpus);
  if (status == MINCLUE_OK)
    return corpus->status;
  if (signals_interrupted())
    report_note("%s: interrupted; boards done: %" PRIu64, name,
                corpus->record_count - corpus->earlier_count);
  return exit_worst(corpus->status,
                    status == MINCLUE_STOPPED ? EXIT_STOPPED : report_error(name, &error));
}
