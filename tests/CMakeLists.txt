# Each file in a folder here is one test, named FOLDER/FILE. docs/testing.md says what goes where.
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(WARNING "No cmocka, so no tests. On Debian: sudo apt-get install libcmocka-dev")
  return()
endif()
set(MINCLUE_SCRIPT_TESTS command CACHE STRING
    "Folders of script tests to run besides release, from command, external, package and shared")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .. ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC minclue_internal ${CMOCKA_LIBRARY})

# A test that mentions threads gets the label `threads`, which selects it for ThreadSanitizer.
function(add_file_test source)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX REPLACE "\\.[a-z]+$" "" name ${name})
  add_test(NAME ${name} COMMAND ${ARGN})
  # A test that runs the program without the harness must not meet the user's catalogue either.
  set_tests_properties(${name} PROPERTIES TIMEOUT 300
                       ENVIRONMENT "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/nothing-installed")
  file(STRINGS ${source} mention REGEX "--threads|THREADS|[.>]threads|pthread_" LIMIT_COUNT 1)
  if(mention)
    set_tests_properties(${name} PROPERTIES LABELS threads)
  endif()
endfunction()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE test_support)
  add_file_test(${source} test_${name})
endforeach()
# Forecasts cannot be staged through the program, so this test takes in the files that word them.
target_sources(test_unproven PRIVATE ../src/cli/advice.c ../src/cli/duration.c
               ../src/cli/unproven.c)

foreach(folder release ${MINCLUE_SCRIPT_TESTS})
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*.sh)
  foreach(script ${scripts})
    add_file_test(${script} bash ${script} $<TARGET_FILE:minclue>)
  endforeach()
endforeach()

# A client of release 1.0, compiled with today's header, and with 1.0's for the shared library.
set(client_folder ${CMAKE_CURRENT_SOURCE_DIR}/release/library)
file(GLOB client_sources CONFIGURE_DEPENDS ${client_folder}/*.c)
add_executable(release_source ${client_sources})
target_link_libraries(release_source PRIVATE minclue_internal)
add_file_test(${client_folder}/source.sh bash ${client_folder}/source.sh $<TARGET_FILE:minclue>
              $<TARGET_FILE:release_source>)
if(TARGET minclue_shared AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(release_binary ${client_sources})
  target_include_directories(release_binary PRIVATE data/release-1.0)
  target_compile_definitions(release_binary PRIVATE _POSIX_C_SOURCE=200809L)
  # Linking the target instead of its file would bring in today's header.
  target_link_libraries(release_binary PRIVATE $<TARGET_LINKER_FILE:minclue_shared>)
  add_dependencies(release_binary minclue_shared)
  add_file_test(${client_folder}/binary.sh bash ${client_folder}/binary.sh $<TARGET_FILE:minclue>
                $<TARGET_FILE:release_binary> $<TARGET_FILE:minclue_shared>
                $<TARGET_FILE:release_source>)
endif()

# Without libFuzzer, a fuzz target gets a main that replays its corpus.
add_library(fuzz_driver INTERFACE)
if(MINCLUE_FUZZ)
  target_link_options(fuzz_driver INTERFACE -fsanitize=fuzzer)
else()
  add_library(fuzz_replay STATIC fuzz/replay/main.c)
  target_link_libraries(fuzz_replay PRIVATE minclue_settings)
  target_link_libraries(fuzz_driver INTERFACE fuzz_replay)
endif()
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*.c)
foreach(source ${fuzz_targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_driver test_support)
  file(GLOB corpus CONFIGURE_DEPENDS fuzz/corpus/${name}/*)
  if(NOT MINCLUE_FUZZ)
    add_file_test(${source} fuzz_${name} ${corpus})
  endif()
endforeach()

# These need a linker that knows --wrap.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(faults STATIC faults/faults.c faults/sweep.c)
  target_link_libraries(faults PUBLIC test_support)
  foreach(function malloc calloc realloc aligned_alloc strdup free pthread_create)
    target_link_options(faults INTERFACE LINKER:--wrap=${function})
  endforeach()
  foreach(name library search)
    add_executable(faults_${name} faults/${name}.c)
    target_link_libraries(faults_${name} PRIVATE faults)
    add_file_test(${CMAKE_CURRENT_SOURCE_DIR}/faults/${name}.c faults_${name})
  endforeach()
  add_executable(faults_program faults/program.c)
  target_link_libraries(faults_program PRIVATE minclue_commands faults)
  target_link_options(faults_program PRIVATE LINKER:--wrap=main)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/faults/commands.sh)
  add_file_test(${script} bash ${script} $<TARGET_FILE:faults_program>)
endif()

# Never built here, but it gives clang-tidy a compile command for the example.
add_library(embed_example OBJECT EXCLUDE_FROM_ALL ../examples/embed/fewest.c)
target_link_libraries(embed_example PRIVATE minclue_settings)
