/* Printing an answer, for `hints` and `merge`, and the parts of that which `trim` shares. */
#ifndef MINCLUE_CLI_ANSWERS_H
#define MINCLUE_CLI_ANSWERS_H

#include "cli/cli.h"

/* The answer on standard output, unless --records has put it there, and what it leaves unproven on
 * standard error. */
ExitStatus answer_print(const Arguments *arguments, const char *name, const minclue_record *record,
                        const minclue_answer *answer);
/* `!` or `!!`, if the verdict is one of those. */
void answer_print_lack(minclue_verdict verdict);
void answer_print_clues(const minclue_answer *answer, const minclue_clue *clues);
/* With its "seconds". */
void answer_finish_json(struct JsonWriter *json, const minclue_answer *answer);

#endif
