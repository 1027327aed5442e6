# Compiler settings, and the functions that declare our targets.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A library's sources compile without waiting for the libraries that it links to.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# A target's sources compile as one, so that its headers are read, and its templates compiled, only once.
option(CMAKE_UNITY_BUILD "Compile the sources of each folder together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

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
if(PREJUDGE_SANITIZE_THREADS)
  target_compile_options(prejudge_settings INTERFACE -fsanitize=thread -g1)
  target_link_options(prejudge_settings INTERFACE -fsanitize=thread)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache")
  # CMake would name the header as well, by a path that ccache leaves absolute. No other checkout would get a hit.
  set(CMAKE_CXX_COMPILE_OPTIONS_USE_PCH -Xclang -include-pch -Xclang <PCH_FILE>)
endif()

# prejudge_precompile(NAME HEADER USES targets... OPTIONS flags...) declares prejudge_NAME: one precompiled
# header, for any number of targets.
function(prejudge_precompile name header)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;OPTIONS")
  set(target prejudge_${name})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${target} STATIC ${source})
  target_link_libraries(${target} PRIVATE prejudge_settings ${arg_USES})
  target_compile_options(${target} PRIVATE ${arg_OPTIONS})
  target_precompile_headers(${target} PRIVATE ${header})
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache")
    return()
  endif()

  # A precompiled header names its checkout, so it is never cached. ccache knows it by the text that went
  # into it, which it reads from a .sum file. The objects are then shared between checkouts.
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
  set(ending pch)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(ending gch)
  endif()
  set(sum ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx.${ending}.sum)
  # It is written afresh by every build: with a stale one, ccache would hand out objects of an older header.
  add_custom_target(${target}_sum
    COMMAND ${CMAKE_CXX_COMPILER} -std=gnu++20 -w -x c++ -E -P -dD
            "-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,;-I>" ${header} -o ${sum}
    COMMAND_EXPAND_LISTS VERBATIM)
  add_dependencies(${target} ${target}_sum)
endfunction()

function(prejudge_reuse_headers target name)
  target_precompile_headers(${target} REUSE_FROM prejudge_${name})
  add_dependencies(${target} prejudge_${name})
endfunction()

# prejudge_import(NAME HEADER) declares imported::NAME, for a library that ships no CMake package.
function(prejudge_import name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(imported::${name} UNKNOWN IMPORTED)
  set_target_properties(imported::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                                     INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

# prejudge_library(FOLDER [COLD] USES targets...) makes prejudge_NAME of the sources in a folder of that name. A
# cold one is not where a command's time goes, so it is optimised less, and compiles in three quarters of the time.
function(prejudge_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "USES")
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(prejudge_${name} STATIC ${sources})
  target_link_libraries(prejudge_${name} PUBLIC prejudge_settings ${arg_USES})
  prejudge_reuse_headers(prejudge_${name} headers)
  # Clang refuses a precompiled header of another level.
  if(arg_COLD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(prejudge_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
