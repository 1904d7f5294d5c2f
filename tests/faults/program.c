/* Wraps the program's main, so that commands.sh can refuse request number $MINCLUE_FAULT, and
 * learn how many threads a run started. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/faults/faults.h"

enum { EXIT_LEAKED = 70, EXIT_FAULT_NOT_REACHED = 71 };

int real_main(int count, char **words) __asm__("__real_main");
int wrap_main(int count, char **words) __asm__("__wrap_main");

int wrap_main(int count, char **words) {
  const char *fault = getenv("MINCLUE_FAULT");
  if (!fault)
    return real_main(count, words);
  const size_t index = strtoul(fault, NULL, 10);
  faults_begin(index, false);
  const int status = real_main(count, words);
  const FaultReport report = faults_end();
  if (report.thread_starts)
    fprintf(stderr, "threads started: %zu\n", report.thread_starts);
  if (report.leaked_blocks)
    return EXIT_LEAKED;
  return report.requests > index ? status : EXIT_FAULT_NOT_REACHED;
}
