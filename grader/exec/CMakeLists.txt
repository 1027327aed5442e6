prejudge_library(grader/exec COLD USES prejudge_common)

file(GLOB launcher_sources CONFIGURE_DEPENDS launcher/*.cpp)
add_executable(launcher ${launcher_sources})
# A program's peak memory cannot read lower than the launcher's own, so it maps no C++ runtime.
target_link_options(launcher PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections,-z,now)
set_target_properties(launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/prejudge)
install(TARGETS launcher DESTINATION libexec/prejudge)

# The warm server comes twice: to be loaded into a program, and to be linked into a static one.
add_library(server_code OBJECT server/server.cpp)
set_target_properties(server_code PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(server_code PRIVATE -fno-exceptions -fno-lto)
add_library(server MODULE $<TARGET_OBJECTS:server_code>)
target_link_options(server PRIVATE -Wl,--as-needed,-z,now)
set_target_properties(server PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/prejudge)
set(server_object ${PROJECT_BINARY_DIR}/libexec/prejudge/server.o)
add_custom_command(TARGET server POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:server_code> ${server_object} VERBATIM)
add_dependencies(launcher server)
install(TARGETS server DESTINATION libexec/prejudge)
install(FILES ${server_object} DESTINATION libexec/prejudge)

add_library(fill MODULE fill/fill.cpp)
target_compile_options(fill PRIVATE -fno-exceptions)
target_link_options(fill PRIVATE -Wl,--as-needed,-z,now)
set_target_properties(fill PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/prejudge)
add_dependencies(launcher fill)
install(TARGETS fill DESTINATION libexec/prejudge)

# These are linked into a solution, in C too, that is built to be studied.
foreach(probe coverage_runtime mutant_runtime)
  add_library(${probe} OBJECT probes/${probe}.cpp)
  set_target_properties(${probe} PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_options(${probe} PRIVATE -fno-exceptions -fno-lto -O2 -U_GLIBCXX_ASSERTIONS)
  set(object ${PROJECT_BINARY_DIR}/libexec/prejudge/${probe}.o)
  add_custom_command(OUTPUT ${object} COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${probe}> ${object}
                     DEPENDS ${probe} $<TARGET_OBJECTS:${probe}> VERBATIM)
  add_custom_target(${probe}_object DEPENDS ${object})
  add_dependencies(launcher ${probe}_object)
  install(FILES ${object} DESTINATION libexec/prejudge)
endforeach()
