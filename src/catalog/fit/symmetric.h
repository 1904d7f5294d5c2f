/* Finishing a transform from a board into a puzzle, so that the clues make a symmetric pattern on
 * the board. */
#ifndef MINCLUE_CATALOG_FIT_SYMMETRIC_H
#define MINCLUE_CATALOG_FIT_SYMMETRIC_H

#include "rules/sparse.h"
#include "symmetry/transform.h"

/* Decides the rows and columns that are undecided, so that the cells which go to the puzzle's clues
 * have the symmetry, and none is forbidden. `forbidden` is as for complete_transform. False if that
 * cannot be done, and the transform is then as it was. Adds its rough microseconds to `work`. */
bool symmetric_complete(Transform *transform, const SparseBoard *puzzle, minclue_symmetry symmetry,
                        const uint16_t forbidden[9], int *work);
/* Whether any image of the puzzle has the symmetry. Its digits do not matter. */
bool symmetric_image_exists(const SparseBoard *puzzle, minclue_symmetry symmetry, int *work);

#endif
