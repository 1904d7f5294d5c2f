/* The oracle for classic 9x9 boards. */
#ifndef MINCLUE_ORACLE_CLASSIC_CLASSIC_ORACLE_H
#define MINCLUE_ORACLE_CLASSIC_CLASSIC_ORACLE_H

#include "oracle/oracle.h"

/* NULL when memory runs out. */
Oracle *classic_oracle_new(const Rules *rules, minclue_simd simd);

#endif
