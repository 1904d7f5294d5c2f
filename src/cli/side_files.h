/* The files that `hints` reads besides its boards. What they hold goes into the options. */
#ifndef MINCLUE_CLI_SIDE_FILES_H
#define MINCLUE_CLI_SIDE_FILES_H

#include "cli/cli.h"

typedef struct {
  const Arguments *arguments;
  minclue_board *solution;
  minclue_catalog *named, *installed; /* by --catalog or the environment; by `catalog install` */
  bool looked_for_installed;
} SideFiles;

/* Those that flags name. Release them either way. */
ExitStatus side_files_read(SideFiles *files, const Arguments *arguments);
/* Before each search: loads the installed catalogue for the first board that has a use for it. */
ExitStatus side_files_prepare(SideFiles *files, const minclue_board *board);
void side_files_release(SideFiles *files);

#endif
