/* A cheap guide to how many solutions a board has. */
#ifndef MINCLUE_IMPROVE_LOOSENESS_H
#define MINCLUE_IMPROVE_LOOSENESS_H

#include "oracle/oracle.h"

/* The candidates that propagation leaves in the undecided cells of the oracle's position. */
int looseness_at(Oracle *oracle, int depth);

#endif
