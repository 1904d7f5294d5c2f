/* A folder of their own, for tests that make files. */
#ifndef MINCLUE_TESTS_SCRATCH_H
#define MINCLUE_TESTS_SCRATCH_H

/* Runs them in a new folder, and gives an exit status. It is a failure to leave anything there. */
int run_in_scratch_folder(int (*run_group)(void));

#endif
