/* The clauses of the primitives that tell digits apart: restrictions, pairs and automata. */
#ifndef MINCLUE_ORACLE_SAT_RELATIONS_H
#define MINCLUE_ORACLE_SAT_RELATIONS_H

#include "oracle/sat/encoding.h"

/* It declares further variables, each of which a solution of the board settles. False if the
 * deadline, which may be NULL, has passed before a large formula was complete. */
bool encode_relations(Cnf *cnf, const Encoding *encoding, minclue_encoding style,
                      const Deadline *deadline);

#endif
