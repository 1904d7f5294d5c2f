/* A length of time in words. */
#ifndef MINCLUE_CLI_DURATION_H
#define MINCLUE_CLI_DURATION_H

#include <stdbool.h>

typedef struct {
  char text[32];
  bool is_vast; /* the text is a bound, not an estimate */
} Duration;

/* Such as "40 s", "12 min" or "3.5 days". */
Duration duration_of(double seconds);

#endif
