# Sets command_sources, and compiles the library once into library_objects for all who link it.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS cnf/*.c src/*.c)
file(GLOB_RECURSE simd_sources CONFIGURE_DEPENDS src/*_simd.c)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(REMOVE_ITEM library_sources ${command_sources})
set(library_objects "")
set(object_targets "")

macro(minclue_add_objects name bits)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE minclue_settings)
  target_compile_definitions(${name} PRIVATE SIMD_BITS=${bits})
  list(APPEND library_objects $<TARGET_OBJECTS:${name}>)
  list(APPEND object_targets ${name})
endmacro()

minclue_add_objects(minclue_portable 128 ${library_sources})
# Fuzzing is for the parsers, which have no vector code.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8
   AND NOT MINCLUE_FUZZ)
  target_compile_definitions(minclue_settings INTERFACE MINCLUE_X86)
  # src/support/processor.c tests for the same features.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  minclue_add_objects(minclue_avx2 256 ${simd_sources})
  target_compile_options(minclue_avx2 PRIVATE ${avx2_flags})
  minclue_add_objects(minclue_avx512 512 ${simd_sources})
  target_compile_options(minclue_avx512 PRIVATE ${avx2_flags} -mavx512f -mavx512bw -mavx512dq
                         -mavx512vl -mavx512vbmi -mavx512vbmi2 -mavx512bitalg -mavx512vpopcntdq -mgfni)
endif()

# The lane solver's speed varied by a tenth with where the linker put it.
set_source_files_properties(${simd_sources} PROPERTIES COMPILE_OPTIONS -falign-functions=64)

# With a check on every pointer, the unrolled kernels take minutes to compile. ASan still sees
# each of their accesses.
if(MINCLUE_SANITIZE)
  set_source_files_properties(${simd_sources} PROPERTIES COMPILE_OPTIONS
                              "-O1;-fno-sanitize=pointer-overflow,null,object-size")
endif()
