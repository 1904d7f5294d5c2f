/* Takes out of a grid the traces of the search that found it, as far as the rules allow. */
#ifndef MINCLUE_MAKE_GENERATE_STIR_H
#define MINCLUE_MAKE_GENERATE_STIR_H

#include "rules/rules.h"
#include "support/random.h"

void stir(const Rules *rules, Random *random, uint8_t *grid);

#endif
