#define _GNU_SOURCE /* NOLINT: the only way to ask for sched_getaffinity */
#include "support/processor.h"

#include <sched.h>
#include <unistd.h>

#include "support/quota.h"

/* The tests here must cover the compiler flags in CMakeLists.txt. */
SimdLevel processor_simd_level(minclue_simd allowed) {
#ifdef MINCLUE_X86
  if (allowed == MINCLUE_SIMD_PORTABLE || !__builtin_cpu_supports("avx2") ||
      !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2") ||
      !__builtin_cpu_supports("popcnt"))
    return SIMD_LEVEL_PORTABLE;
  if (allowed == MINCLUE_SIMD_AVX2 || !__builtin_cpu_supports("avx512f") ||
      !__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
      !__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512vbmi") ||
      !__builtin_cpu_supports("avx512vbmi2") || !__builtin_cpu_supports("avx512bitalg") ||
      !__builtin_cpu_supports("avx512vpopcntdq") || !__builtin_cpu_supports("gfni"))
    return SIMD_LEVEL_AVX2;
  return SIMD_LEVEL_AVX512;
#else
  (void)allowed;
  return SIMD_LEVEL_PORTABLE;
#endif
}

static int allowed_core_count(void) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (!sched_getaffinity(0, sizeof allowed, &allowed))
    return CPU_COUNT(&allowed);
#endif
  const long online = sysconf(_SC_NPROCESSORS_ONLN);
  return online > 0 ? (int)online : 1;
}

int processor_core_count(void) {
  const int allowed = allowed_core_count(), quota = allowed > 1 ? quota_core_count("") : 1;
  return quota < allowed ? quota : allowed;
}
