/* What a search that ended early means for its user. */
#ifndef MINCLUE_CLI_UNPROVEN_H
#define MINCLUE_CLI_UNPROVEN_H

#include "cli/cli.h"

/* A line with what is known, and then the one step that would help. Nothing if all is settled. */
void unproven_report(const Arguments *arguments, const char *name, uint64_t line,
                     const minclue_answer *answer);
/* The same for a trimming that was stopped short of its proof. */
void unproven_report_trim(const Arguments *arguments, const char *name, uint64_t line,
                          const minclue_answer *answer);

#endif
