# What `cmake --install` puts in. Nothing installed names the prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

set_target_properties(minclue PROPERTIES EXPORT_NAME program)
install(TARGETS minclue minclue_shared minclue_static EXPORT minclue)
install(FILES src/include/minclue.h TYPE INCLUDE)
install(PROGRAMS scripts/prove-in-shards DESTINATION ${CMAKE_INSTALL_DATADIR}/minclue)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC OPTIONAL)

set(config_directory ${CMAKE_INSTALL_LIBDIR}/cmake/minclue)
write_basic_package_version_file(minclue-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT minclue NAMESPACE minclue:: FILE minclue-targets.cmake
        DESTINATION ${config_directory})
install(FILES cmake/minclue-config.cmake ${PROJECT_BINARY_DIR}/minclue-config-version.cmake
        DESTINATION ${config_directory})

file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# YAJL's archive has a name of its own, which yajl.pc does not give.
find_library(YAJL_ARCHIVE yajl_s)
list(TRANSFORM dependency_names PREPEND -l OUTPUT_VARIABLE private_libraries)
if(YAJL_ARCHIVE)
  list(TRANSFORM private_libraries REPLACE "^-lyajl$" -lyajl_s)
endif()
list(JOIN private_libraries " " private_libraries)
configure_file(cmake/minclue.pc.in minclue.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/minclue.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The program writes these from its own table of options, so it must be able to run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT minclue.1 COMMAND minclue --generate man > minclue.1 DEPENDS minclue)
  add_custom_command(OUTPUT minclue.bash COMMAND minclue --generate bash > minclue.bash
                     DEPENDS minclue)
  add_custom_target(minclue_manual ALL DEPENDS minclue.1 minclue.bash)
  install(FILES ${PROJECT_BINARY_DIR}/minclue.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/minclue.bash RENAME minclue
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
