/* Finishing a transform from a board into a puzzle, once the givens have their places. */
#ifndef MINCLUE_CATALOG_FIT_COMPLETE_H
#define MINCLUE_CATALOG_FIT_COMPLETE_H

#include "rules/sparse.h"
#include "symmetry/transform.h"

/* Decides all that is undecided, so that no forbidden cell of the board goes to a clue of the
 * puzzle. For each entry of the transform's rows, `forbidden` has a bit for each entry of its
 * columns. False if that cannot be done. Adds its rough microseconds to `work`. */
bool complete_transform(Transform *transform, const SparseBoard *puzzle,
                        const uint16_t forbidden[9], int *work);

#endif
