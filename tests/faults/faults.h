/* Makes allocations and thread starts fail on demand, and counts the blocks in use. The linker's
 * --wrap sends the project's calls here; PicoSAT allocates through the project. */
#ifndef MINCLUE_TESTS_FAULTS_H
#define MINCLUE_TESTS_FAULTS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  size_t requests, leaked_blocks;
  size_t thread_starts; /* among the requests */
} FaultReport;

/* Refuses request number `index`, from 0, and if `lasting` all that follow. */
void faults_begin(size_t index, bool lasting);
FaultReport faults_end(void);

#endif
