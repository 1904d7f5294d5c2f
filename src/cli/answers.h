/* Printing an answer, for `hints` and `merge`. */
#ifndef MINCLUE_CLI_ANSWERS_H
#define MINCLUE_CLI_ANSWERS_H

#include "cli/cli.h"

/* The answer on standard output, and what it leaves unproven on standard error. */
ExitStatus answer_print(const Arguments *arguments, const char *name, const minclue_record *record,
                        const minclue_answer *answer);

#endif
