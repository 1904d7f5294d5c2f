/* What the processor offers. The build compiles each `*_simd.c` file once for every level below,
 * with SIMD_BITS set to 128, 256 or 512, and callers choose among the copies at run time. */
#ifndef MINCLUE_SUPPORT_PROCESSOR_H
#define MINCLUE_SUPPORT_PROCESSOR_H

#include "minclue.h"

typedef enum { SIMD_LEVEL_PORTABLE, SIMD_LEVEL_AVX2, SIMD_LEVEL_AVX512 } SimdLevel;

SimdLevel processor_simd_level(minclue_simd allowed);
/* Those that this process may keep busy, by its affinity and its quota. */
int processor_core_count(void);

/* In a `*_simd.c` file: the name of this copy of a function. */
#if !defined(SIMD_BITS) || SIMD_BITS == 128
#define SIMD_NAME(name) name##_portable
#elif SIMD_BITS == 256
#define SIMD_NAME(name) name##_avx2
#else
#define SIMD_NAME(name) name##_avx512
#endif

/* Declares all the copies, given a typedef of the function's type; and picks one. */
#ifdef MINCLUE_X86
#define SIMD_DECLARE(type, name) type name##_portable, name##_avx2, name##_avx512
#define SIMD_CHOOSE(level, name)                                                                   \
  ((level) == SIMD_LEVEL_AVX512 ? name##_avx512                                                    \
   : (level) == SIMD_LEVEL_AVX2 ? name##_avx2                                                      \
                                : name##_portable)
#else
#define SIMD_DECLARE(type, name) type name##_portable
#define SIMD_CHOOSE(level, name) ((void)(level), name##_portable)
#endif

#endif
