foreach(tool compare_files spawn_loop)
  add_executable(${tool} ${tool}.cpp)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endforeach()
target_link_libraries(compare_files PRIVATE prejudge_check)

# warm.py builds its own with a solution's flags. This one has the compiler's warnings and the linter see it.
add_library(fork_loop OBJECT tiny/fork_loop.cpp)
