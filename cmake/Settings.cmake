# Compiler settings, and the functions that declare our targets.

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    -fno-math-errno -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside std::string and std::optional in correct code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow
                      -Wno-stringop-overread)
endif()
if(PREJUDGE_WERROR)
  add_compile_options(-Werror)
endif()

# What everything but the launcher is built with. The launcher must stay small.
add_library(prejudge_settings INTERFACE)
if(PREJUDGE_SANITIZE OR PREJUDGE_FUZZ)
  target_compile_options(prejudge_settings INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  target_compile_definitions(prejudge_settings INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(prejudge_settings INTERFACE -fsanitize=address,undefined)
endif()
if(PREJUDGE_FUZZ)
  target_compile_options(prejudge_settings INTERFACE -fsanitize=fuzzer-no-link)
endif()

# prejudge_library(NAME SOURCES files... USES targets...) declares prejudge_NAME.
function(prejudge_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(prejudge_${name} STATIC ${arg_SOURCES})
  target_link_libraries(prejudge_${name} PUBLIC prejudge_settings ${arg_USES})
  target_precompile_headers(prejudge_${name} PRIVATE ${PROJECT_SOURCE_DIR}/common/base.h)
endfunction()

function(prejudge_command name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE prejudge_cli)
  add_dependencies(${name} launcher)
  install(TARGETS ${name} DESTINATION bin)
endfunction()
