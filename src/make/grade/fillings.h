/* The digits that an automaton's cells can take if they must also all differ, as in a cage. */
#ifndef MINCLUE_MAKE_GRADE_FILLINGS_H
#define MINCLUE_MAKE_GRADE_FILLINGS_H

#include "make/grade/effort.h"
#include "rules/automaton.h"

/* What one search has found out. Entries are overwritten, which costs only time. */
typedef struct {
  uint64_t *entries;
  uint32_t mask, search;
} Fillings;

/* False when memory runs out; release them either way. */
bool fillings_init(Fillings *fillings, int side);
void fillings_release(Fillings *fillings);
/* Narrows `digits`, which are by layer. They mean nothing once the effort has stopped. */
void fillings_narrow(Fillings *fillings, const Automaton *automaton, uint32_t *digits,
                     Effort *effort);

#endif
