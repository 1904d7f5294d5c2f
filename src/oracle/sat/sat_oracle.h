/* The oracle in which PicoSAT answers every probe, for any rules. */
#ifndef MINCLUE_ORACLE_SAT_SAT_ORACLE_H
#define MINCLUE_ORACLE_SAT_SAT_ORACLE_H

#include "oracle/oracle.h"

/* NULL when memory runs out. No formula is built until the first probe. */
Oracle *sat_oracle_new(const Rules *rules);

#endif
