/* Turning rows of bits on their side, for `*_simd.c` files.
 *
 * An octet is eight ranks that share a byte of a row. A stripe is a vector with one octet's byte
 * from each of as many rows as it has lanes. */
#ifndef MINCLUE_PROVE_BY_HINTS_TRANSPOSE_H
#define MINCLUE_PROVE_BY_HINTS_TRANSPOSE_H

#include "support/vector.h"

/* In each segment, byte j of vector i becomes byte i of vector j. Write i and j as four bits each:
 * a round rotates those eight bits by one, so four rounds exchange the two. */
VECTOR_INLINE void transpose_bytes(Vector8 vectors[SEGMENT_BYTES]) {
  enum { HALF = SEGMENT_BYTES / 2 };
#pragma GCC unroll 4
  for (int round = 0; round < 4; round++) {
    Vector8 zipped[SEGMENT_BYTES];
#pragma GCC unroll 8
    for (int i = 0; i < HALF; i++) {
      zipped[2 * i] = vector8_zip_low(vectors[i], vectors[i + HALF]);
      zipped[2 * i + 1] = vector8_zip_high(vectors[i], vectors[i + HALF]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < SEGMENT_BYTES; i++)
      vectors[i] = zipped[i];
  }
}

/* In each byte, bit j of vector i becomes bit i of vector j, by swapping ever smaller corners. */
VECTOR_INLINE void transpose_bits(Vector64 vectors[8]) {
#pragma GCC unroll 3
  for (int width = 4; width; width /= 2) {
    /* `width` ones and `width` zeros, over and over. Adding that pattern to itself shifted by
     * `width` gives all ones, so dividing all ones by 2^width + 1 gives the pattern. */
    const uint64_t mask = UINT64_MAX / ((1U << width) + 1);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
      if (!(i & width)) {
        /* Where the corners differ, flipping both exchanges them. */
        const Vector64 differ = (vectors[i] >> width ^ vectors[i + width]) & mask;
        vectors[i] ^= differ << width;
        vectors[i + width] ^= differ;
      }
  }
}

/* Makes the stripes of the sixteen octets from `first` on. Lane i comes from the row that starts at
 * words[starts[i]]. */
VECTOR_INLINE void read_stripes(Vector8 stripes[SEGMENT_BYTES], const uint64_t *words,
                                const uint32_t starts[VECTOR8_LANES], int first) {
  /* Compilers would work out all the addresses ahead of the caller's loop, and then spill them. */
  __asm__("" : "+r"(starts) : "r"(first));
#pragma GCC unroll 16
  for (int i = 0; i < SEGMENT_BYTES; i++) {
    const uint8_t *from[VECTOR_SEGMENTS];
#pragma GCC unroll 4
    for (int segment = 0; segment < VECTOR_SEGMENTS; segment++)
      from[segment] =
          (const uint8_t *)words + first + sizeof *words * starts[SEGMENT_BYTES * segment + i];
    stripes[i] = vector8_from_segments(from);
  }
  transpose_bytes(stripes);
}

/* Where to start reading for this octet. The last read steps back rather than pass the row's end.
 */
static inline int first_octet_to_read(int octet, int words) {
  return octet + SEGMENT_BYTES <= 8 * words ? octet : 8 * words - SEGMENT_BYTES;
}

#endif
