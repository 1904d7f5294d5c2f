#include "tests/support/scratch.h"

#include <stdlib.h>
#include <unistd.h>

int run_in_scratch_folder(int (*run_group)(void)) {
  char folder[] = "scratch-XXXXXX";
  if (!mkdtemp(folder) || chdir(folder))
    return 1;
  const int failures = run_group();
  return chdir("..") || rmdir(folder) || failures;
}
