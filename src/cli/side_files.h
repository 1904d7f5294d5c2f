/* The files that commands read besides their boards. What they hold goes into the options. */
#ifndef MINCLUE_CLI_SIDE_FILES_H
#define MINCLUE_CLI_SIDE_FILES_H

#include "cli/cli.h"

typedef struct {
  const Arguments *arguments;
  minclue_board *solution;
  minclue_catalog *named, *installed; /* by --catalog or the environment; by `catalog install` */
  bool looked_for_installed;
  ExitStatus status; /* of that */
} SideFiles;

/* Those that flags name. Release them either way. */
ExitStatus side_files_read(SideFiles *files, const Arguments *arguments);
/* A minclue_catalog_callback for SideFiles: the installed catalogue, if it adds to the others. */
const minclue_catalog *side_files_installed(void *context);
void side_files_release(SideFiles *files);

/* The file that a flag names, with the cells that it marks. `verb` is what a mark does. */
ExitStatus side_files_read_marks(const Arguments *arguments, const char *flag, const char *verb,
                                 const char *name, minclue_cell_map *map);

#endif
