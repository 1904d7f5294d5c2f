/* An oracle for the boards that hold one listing's givens. Another oracle answers for it, and pays
 * for the listing as it does, until that is whole. */
#ifndef MINCLUE_ORACLE_LISTED_LISTED_ORACLE_H
#define MINCLUE_ORACLE_LISTED_LISTED_ORACLE_H

#include "oracle/listed/listing.h"

/* Both are borrowed. The other gets this one's statistics in the end. NULL when memory runs out. */
Oracle *listed_oracle_new(Listing *listing, Oracle *other);

#endif
