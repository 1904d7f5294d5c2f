# `cpack` in the build directory makes one .deb with the program, the libraries and the header.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The minclue maintainers" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "Finds the fewest clues to add to a Sudoku so that one solution remains, and
checks, solves, counts and explains boards. Includes the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For prove-in-shards, and for those who link the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel, libyajl-dev, libexpat1-dev, libcsv-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/")
include(CPack)
