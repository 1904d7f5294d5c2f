# libminclue for other programs: minclue::minclue is shared, minclue::static is not. Both show only
# the names in minclue.h.
add_library(minclue_shared SHARED ${library_objects})
set_target_properties(minclue_shared PROPERTIES EXPORT_NAME minclue VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(minclue_shared PRIVATE ${dependency_files} Threads::Threads m)
add_library(minclue::minclue ALIAS minclue_shared)

# Hidden visibility means nothing in an archive. Joined into one object, the files need no global
# names to reach each other, so the internal ones can be made local.
if(CMAKE_OBJCOPY AND NOT APPLE)
  set(static_objects ${CMAKE_CURRENT_BINARY_DIR}/minclue.o)
  add_custom_command(
    OUTPUT ${static_objects}
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${static_objects} ${library_objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${static_objects}
    DEPENDS ${object_targets} ${library_objects}
    COMMAND_EXPAND_LISTS VERBATIM)
else()
  set(static_objects ${library_objects})
endif()
add_library(minclue_static STATIC ${static_objects})
set_target_properties(minclue_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)
# One entry for each, since the export would wrap a whole list in one $<LINK_ONLY>.
foreach(name file IN ZIP_LISTS dependency_names dependency_files)
  target_link_libraries(minclue_static PRIVATE $<BUILD_INTERFACE:${file}>
                        $<INSTALL_INTERFACE:${name}>)
endforeach()
target_link_libraries(minclue_static PRIVATE Threads::Threads m)
add_library(minclue::static ALIAS minclue_static)

foreach(library minclue_shared minclue_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME minclue)
  target_include_directories(${library} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
