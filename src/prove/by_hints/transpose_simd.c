#include "prove/by_hints/transpose.h"

/* Among eight rows, swaps corners of this width between those that lie this far apart. */
VECTOR_INLINE void swap_corners(Vector64 *rows, int apart, int width) {
  /* `width` ones and `width` zeros, over and over. Adding that pattern to itself shifted by `width`
   * gives all ones, so dividing all ones by 2^width + 1 gives the pattern. */
  const uint64_t mask = UINT64_MAX / ((1ULL << width) + 1);
#pragma GCC unroll 8
  for (int row = 0; row < 8; row++)
    if (!(row & apart)) {
      /* Where the corners differ, flipping both exchanges them. */
      const Vector64 swapped = ((rows[row] >> width) ^ rows[row + apart]) & mask;
      rows[row] ^= swapped << width;
      rows[row + apart] ^= swapped;
    }
}

/* Swaps ever smaller corners. Eight rows at a time stay in registers for three rounds. */
void SIMD_NAME(transpose_block)(Vector64 *block) {
#pragma GCC unroll 2
  for (int step = 8; step; step /= 8)
    for (int group = 0; group < 8; group++) {
      Vector64 *first = block + group * (8 / step);
      Vector64 rows[8];
#pragma GCC unroll 8
      for (int row = 0; row < 8; row++)
        rows[row] = first[row * step];
      swap_corners(rows, 4, 4 * step);
      swap_corners(rows, 2, 2 * step);
      swap_corners(rows, 1, step);
#pragma GCC unroll 8
      for (int row = 0; row < 8; row++)
        first[row * step] = rows[row];
    }
}
