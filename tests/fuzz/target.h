/* What each fuzz target defines. */
#ifndef MINCLUE_TESTS_FUZZ_TARGET_H
#define MINCLUE_TESTS_FUZZ_TARGET_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* How often an input got through the parser to the target's deepest check. A parser that refused
 * everything would keep every other promise, so a replayed corpus must raise this. */
extern size_t deep_checks;

#endif
