# The board generator behind scripts/benchmark-*. It is not installed, and links none of the library.
file(GLOB generator_sources CONFIGURE_DEPENDS *.c)
add_executable(boards ${generator_sources})
target_link_libraries(boards PRIVATE minclue_settings)
