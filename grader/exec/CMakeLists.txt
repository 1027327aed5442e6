prejudge_library(exec
  SOURCES dialogue.cpp inherited_limits.cpp launcher_link.cpp machine_share.cpp sandbox.cpp start_process.cpp
          workspace.cpp
  USES prejudge_common)

add_executable(launcher launcher/calls.cpp launcher/landlock.cpp launcher/main.cpp launcher/namespaces.cpp
                        launcher/processes.cpp launcher/scratch.cpp launcher/seccomp.cpp launcher/spawn.cpp
                        launcher/supervisor.cpp launcher/tracer.cpp)
# A program's peak memory cannot read lower than the launcher's own, so it maps no C++ runtime.
target_link_options(launcher PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections,-z,now)
set_target_properties(launcher PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/prejudge)
install(TARGETS launcher DESTINATION libexec/prejudge)
