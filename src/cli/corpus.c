#include "cli/corpus.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

void corpus_init(Corpus *corpus, const Arguments *arguments, minclue_task task,
                 OutcomePrinter *print, void *context) {
  *corpus = (Corpus){.arguments = arguments,
                     .task = task,
                     .print = print,
                     .keep = minclue_reader_keep_all,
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

void corpus_put_grid(Corpus *corpus, const uint8_t *grid, int side) {
  char *line = corpus_room(corpus, MINCLUE_MAX_CELLS + 1);
  minclue_grid_line(grid, side, line);
  line[side * side] = '\n';
  corpus_keep(corpus, line + side * side + 1);
}

/* A failed write is reported once, when the program ends. */
static ExitStatus status_of_writer(Corpus *corpus, minclue_status status,
                                   const minclue_error *error) {
  if (!status)
    return EXIT_YES;
  corpus->ended |= status != MINCLUE_BAD_INPUT;
  return output_failed() ? EXIT_TROUBLE : report_error(corpus->name, error);
}

ExitStatus corpus_begin_records(Corpus *corpus) {
  if (corpus->begun)
    return EXIT_YES;
  if (!corpus->writer && minclue_writer_new(stdout, corpus->field, &corpus->writer)) {
    corpus->ended = true;
    return report_trouble("out of memory");
  }
  minclue_error error;
  const minclue_status status = minclue_writer_begin(corpus->writer, corpus->reader, &error);
  corpus->begun = !status;
  if (corpus->keep && !minclue_reader_keeps_all(corpus->reader))
    report_note("%s: warning: records cannot be cut out of this layout, so each is written by "
                "itself, and what belongs to none is left out",
                corpus->name);
  return status_of_writer(corpus, status, &error);
}

ExitStatus corpus_put_record(Corpus *corpus, const minclue_record *record, const uint8_t *puzzle,
                             const char *value) {
  corpus_drain(corpus);
  if (corpus_begin_records(corpus))
    return EXIT_TROUBLE;
  minclue_error error;
  return status_of_writer(corpus, minclue_writer_put(corpus->writer, record, puzzle, value, &error),
                          &error);
}

ExitStatus corpus_drop_record(Corpus *corpus, const minclue_record *record) {
  if (corpus_begin_records(corpus))
    return EXIT_TROUBLE;
  minclue_error error;
  return status_of_writer(corpus, minclue_writer_drop(corpus->writer, record, &error), &error);
}

static ExitStatus end_records(Corpus *corpus) {
  if (!corpus->told_of_seam && (corpus->told_of_seam = !minclue_writer_is_seamless(corpus->writer)))
    report_note("%s: warning: this does not continue the table or document before it, so only "
                "minclue may read the output as one file",
                corpus->name);
  minclue_error error;
  corpus->begun = false;
  return status_of_writer(corpus, minclue_writer_end(corpus->writer, corpus->reader, &error),
                          &error);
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
  return !corpus->ended;
}

/* A lone search speaks for itself. */
static bool tells_count(const Corpus *corpus) {
  return !corpus->show_search || corpus->record_count - corpus->earlier_count > 1;
}

/* The library calls this after each run of outcomes, when the next may be long in coming. */
static void on_progress(void *context, const minclue_progress *progress) {
  Corpus *corpus = context;
  if (corpus->length)
    corpus_drain(corpus);
  output_flush();
  corpus->ended |= output_failed();
  if (progress->size)
    corpus->show_search(corpus->context, progress);
  else if (tells_count(corpus))
    report_progress(corpus->arguments, "%s: %.0f s, boards done: %" PRIu64, corpus->name,
                    progress->seconds, corpus->record_count - corpus->earlier_count);
}

ExitStatus corpus_run(void *context, const char *name, minclue_reader *reader) {
  Corpus *corpus = context;
  minclue_options *options = corpus->arguments->options;
  if (corpus->ended)
    return corpus->status;
  corpus->name = name;
  corpus->reader = reader;
  if (corpus->arguments->records && corpus->keep)
    corpus->keep(reader);

  corpus->earlier_count = corpus->record_count;
  minclue_options_on_progress(options, on_progress, corpus);
  minclue_error error;
  const minclue_status status =
      minclue_batch(reader, corpus->task, options, on_outcome, corpus, &error);
  minclue_options_on_progress(options, NULL, NULL);
  corpus_drain(corpus);
  if (corpus->begun)
    corpus->status = exit_worst(corpus->status, end_records(corpus));
  if (status == MINCLUE_OK)
    return corpus->status;
  if (signals_interrupted() && tells_count(corpus))
    report_note("%s: interrupted; boards done: %" PRIu64, name,
                corpus->record_count - corpus->earlier_count);
  return exit_worst(corpus->status,
                    status == MINCLUE_STOPPED ? EXIT_STOPPED : report_error(name, &error));
}

void corpus_release(Corpus *corpus) { minclue_writer_free(corpus->writer); }

ExitStatus corpus_run_all(Corpus *corpus) {
  const ExitStatus status = input_each_reader(corpus->arguments, corpus_run, corpus);
  corpus_release(corpus);
  return status;
}
