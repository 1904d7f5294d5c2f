/* The clauses of the primitives that tell digits apart: restrictions, pairs and automata. */
#ifndef MINCLUE_ORACLE_SAT_RELATIONS_H
#define MINCLUE_ORACLE_SAT_RELATIONS_H

#include "oracle/sat/encoding.h"

/* It declares further variables, each of which a solution of the board settles. */
void encode_relations(Cnf *cnf, const Encoding *encoding, minclue_encoding style);

#endif
