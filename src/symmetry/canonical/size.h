/* The largest boards that have a canonical form. */
#ifndef MINCLUE_SYMMETRY_CANONICAL_SIZE_H
#define MINCLUE_SYMMETRY_CANONICAL_SIZE_H

enum { CANONICAL_MAX_SIDE = 9, CANONICAL_MAX_CELLS = 81 };

#endif
