/* What the commands for data sets share: a batch over one input, and output that keeps up with it.
 */
#ifndef MINCLUE_CLI_CORPUS_H
#define MINCLUE_CLI_CORPUS_H

#include "cli/cli.h"

enum { CORPUS_BUFFER_BYTES = 1 << 15, LONGEST_NUMBER = 20 };

typedef struct Corpus Corpus;
typedef ExitStatus OutcomePrinter(Corpus *corpus, const minclue_outcome *outcome);

struct Corpus {
  const Arguments *arguments;
  minclue_task task;
  OutcomePrinter *print; /* sees unreadable records too, after their fault has been reported */
  void *context;
  bool on_terminal;                     /* answers then take the progress line away */
  const char *field;                    /* that --records adds, or NULL */
  void (*keep)(minclue_reader *reader); /* how --records has the input read; NULL to pick from it */
  bool told_of_seam;
  /* Or NULL. It shows the progress of a search, and gets `context`. */
  minclue_progress_callback *show_search;
  minclue_writer *writer; /* for --records, from the first one on */

  const char *name;
  minclue_reader *reader;
  bool begun; /* the writer has been told of this input */
  ExitStatus status;
  bool ended; /* standard output has failed, or the printer wants no more */
  uint64_t record_count, earlier_count; /* in all inputs, and in those before this one */
  /* Short answers gather here, since stdio would cost more than solving does. */
  size_t length;
  char buffer[CORPUS_BUFFER_BYTES];
};

void corpus_init(Corpus *corpus, const Arguments *arguments, minclue_task task,
                 OutcomePrinter *print, void *context);
/* Runs over all the operands, and releases the corpus. */
ExitStatus corpus_run_all(Corpus *corpus);
/* A ReaderVisitor, whose context is a Corpus. Release that after the last input. */
ExitStatus corpus_run(void *context, const char *name, minclue_reader *reader);
void corpus_release(Corpus *corpus);
/* For --records, as minclue_writer_put. */
ExitStatus corpus_put_record(Corpus *corpus, const minclue_record *record, const uint8_t *puzzle,
                             const char *value);
ExitStatus corpus_drop_record(Corpus *corpus, const minclue_record *record);
/* Starts the output of --records even if no record follows. */
ExitStatus corpus_begin_records(Corpus *corpus);
/* A line of the grid. */
void corpus_put_grid(Corpus *corpus, const uint8_t *grid, int side);
/* Hands the buffer to stdio. Call it before printing in any other way. */
void corpus_drain(Corpus *corpus);
void corpus_write(Corpus *corpus, const char *text, size_t length);
/* Writes decimal digits, at most LONGEST_NUMBER, and returns their end. */
char *corpus_put_number(char *at, uint64_t number);

/* Whether the operands hold other records too. It needs MINCLUE_OPTION_LOOK_AHEAD. */
static inline bool corpus_has_several(const Corpus *corpus, const minclue_outcome *outcome) {
  return !outcome->alone || corpus->arguments->file_count > 1;
}

/* Room for `size` bytes, at most the buffer's. Pass the end of what was written to corpus_keep. */
static inline char *corpus_room(Corpus *corpus, size_t size) {
  if (size > CORPUS_BUFFER_BYTES - corpus->length)
    corpus_drain(corpus);
  return corpus->buffer + corpus->length;
}

static inline void corpus_keep(Corpus *corpus, const char *end) {
  corpus->length = (size_t)(end - corpus->buffer);
}

#endif
