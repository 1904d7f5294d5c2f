/* What hints and trim share: their side files, their progress line and their statistics. */
#ifndef MINCLUE_CLI_SEARCHING_H
#define MINCLUE_CLI_SEARCHING_H

#include "cli/corpus.h"
#include "cli/side_files.h"

/* It is the context of its own corpus. */
typedef struct {
  Corpus corpus;
  SideFiles side_files;
  minclue_statistics statistics; /* over all the boards so far */
  bool ready;
} Searching;

/* Finish it either way. */
ExitStatus searching_start(Searching *searching, const Arguments *arguments, minclue_task task,
                           OutcomePrinter *print);
/* Takes in an answer's statistics, and ends the run if a signal cut it short. */
void searching_note(Searching *searching, const minclue_answer *answer);
/* A search that failed. Its place is named only if the input has `several` boards. */
ExitStatus searching_report_failure(const char *name, const minclue_record *record, bool several,
                                    const minclue_error *error);
ExitStatus searching_finish(Searching *searching, ExitStatus status);

#endif
