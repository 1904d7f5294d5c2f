cmake_minimum_required(VERSION 3.18...3.25)
file(STRINGS src/include/minclue.h version_line REGEX "define MINCLUE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(minclue VERSION ${version} LANGUAGES C
        DESCRIPTION "The fewest clues that make a Sudoku unique")

# Inside another project, minclue adds its libraries and program, and nothing else.
string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
option(MINCLUE_INSTALL "Add minclue's install rules" ${top_level})
if(top_level)
  option(BUILD_TESTING "Build the tests, if cmocka is installed" ON)
  option(MINCLUE_FUZZ "Build tests/fuzz with libFuzzer; needs clang" OFF)
  set(MINCLUE_SANITIZE "" CACHE STRING "Sanitizers for a test build, such as address,undefined")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Objects.cmake)

# The library with its internals still visible, for the program and the tests.
add_library(minclue_internal STATIC ${library_objects})
target_link_libraries(minclue_internal PUBLIC minclue_settings)

add_library(minclue_commands OBJECT ${command_sources})
target_link_libraries(minclue_commands PUBLIC minclue_internal)
add_executable(minclue)
target_link_libraries(minclue PRIVATE minclue_commands)
add_executable(minclue::program ALIAS minclue)

if(NOT MINCLUE_SANITIZE AND NOT MINCLUE_FUZZ)
  include(cmake/Libraries.cmake)
  if(MINCLUE_INSTALL)
    include(cmake/Install.cmake)
  endif()
  if(MINCLUE_INSTALL AND top_level)
    include(cmake/Package.cmake)
  endif()
endif()

if(top_level)
  add_subdirectory(benchmarks)
endif()

if(top_level AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
