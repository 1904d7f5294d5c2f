/* Inputs, and what the reader must make of each, whole or in pieces. Each must also read
 * back once the writer has changed it. */
#ifndef MINCLUE_TESTS_SUPPORT_READINGS_H
#define MINCLUE_TESTS_SUPPORT_READINGS_H

#include "minclue.h"

typedef struct {
  const char *input, *expected; /* as TRANSCRIBE_BOARDS; "*" stands for the rest of a line */
} Reading;

void check_readings(const Reading *readings, size_t count, const minclue_options *options);

#define CHECK(options, ...)                                                                        \
  do {                                                                                             \
    static const Reading READINGS[] = {__VA_ARGS__};                                               \
    check_readings(READINGS, sizeof READINGS / sizeof *READINGS, options);                         \
  } while (0)

#endif
