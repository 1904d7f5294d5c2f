/* The public list of 17-clue puzzles, kept in the user's data folder. */
#ifndef MINCLUE_CLI_INSTALLED_H
#define MINCLUE_CLI_INSTALLED_H

#include "cli/cli.h"

/* Tells the user, on a line of its own, the command that fetches and installs the list. */
void installed_report_command(void);
/* `input` names the one file to read, or none for standard input. */
ExitStatus installed_replace(const Arguments *input);
ExitStatus installed_remove(const Arguments *arguments);
/* NULL if there is none; and also, after a warning, if it is of no use. Only memory is trouble. */
ExitStatus installed_load(minclue_catalog **catalog);

#endif
