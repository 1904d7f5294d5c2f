# minclue_settings: what every source file of the project is compiled and linked with.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(Threads REQUIRED)

# The libraries that minclue needs: their names for the linker, their files, and their headers.
set(dependency_names "")
set(dependency_files "")
set(dependency_headers "")
macro(minclue_need name header package)
  string(TOUPPER ${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  find_library(${prefix}_LIBRARY ${name})
  if(NOT ${prefix}_INCLUDE_DIR OR NOT ${prefix}_LIBRARY)
    message(FATAL_ERROR "lib${name} was not found. On Debian or Ubuntu, install it with\n"
                        "  sudo apt-get install ${package}\n")
  endif()
  list(APPEND dependency_names ${name})
  list(APPEND dependency_files ${${prefix}_LIBRARY})
  list(APPEND dependency_headers ${${prefix}_INCLUDE_DIR})
endmacro()
minclue_need(picosat picosat.h picosat)
minclue_need(yajl yajl/yajl_parse.h libyajl-dev)
minclue_need(expat expat.h libexpat1-dev)
minclue_need(csv csv.h libcsv-dev)
minclue_need(z zlib.h zlib1g-dev)

add_library(minclue_settings INTERFACE)
target_include_directories(minclue_settings INTERFACE src/include src .)
target_include_directories(minclue_settings SYSTEM INTERFACE ${dependency_headers})
target_compile_definitions(minclue_settings INTERFACE _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)
target_compile_options(minclue_settings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                       -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
                       -Wno-psabi -fno-semantic-interposition)
# A parent project that names no build type still gets a fast solver.
target_compile_options(minclue_settings INTERFACE $<$<CONFIG:>:-O2>)
target_link_libraries(minclue_settings INTERFACE ${dependency_files} Threads::Threads m)

if(MINCLUE_SANITIZE)
  target_compile_options(minclue_settings INTERFACE -fsanitize=${MINCLUE_SANITIZE}
                         -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O2 -UNDEBUG)
  target_link_options(minclue_settings INTERFACE -fsanitize=${MINCLUE_SANITIZE})
endif()
if(MINCLUE_FUZZ)
  target_compile_options(minclue_settings INTERFACE -fsanitize=fuzzer-no-link)
endif()
