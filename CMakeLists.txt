cmake_minimum_required(VERSION 3.22)
project(prejudge VERSION 0.2.0 DESCRIPTION "An online judge for your own machine" LANGUAGES CXX)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "prejudge needs Linux. On Windows use WSL 2; on macOS use a Linux virtual machine.")
endif()

set(PREJUDGE_TESTS AUTO CACHE STRING "Build the tests and benchmarks: ON, OFF, or AUTO (if GoogleTest is installed)")
option(PREJUDGE_WERROR "Treat compiler warnings as errors" OFF)
option(PREJUDGE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PREJUDGE_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(PREJUDGE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

include(cmake/Settings.cmake)

find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(yaml-cpp REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)
prejudge_import(csv csv.h)
# Static where it can be, as each shared library lengthens the start of every command.
find_library(gumbo_LIBRARY NAMES libgumbo.a gumbo REQUIRED)
prejudge_import(gumbo gumbo.h)
prejudge_import(utf8proc utf8proc.h)
prejudge_import(xxhash xxhash.h)
include(cmake/LibArchive.cmake)

prejudge_precompile(headers ${PROJECT_SOURCE_DIR}/common/base.h USES fmt::fmt Threads::Threads)

# Each target links only to those above it.
add_subdirectory(common)
add_subdirectory(reference)
add_subdirectory(testgen)
add_subdirectory(grader)

include(cmake/Install.cmake)

if(PREJUDGE_TESTS STREQUAL "AUTO")
  find_package(GTest CONFIG QUIET)
elseif(PREJUDGE_TESTS)
  find_package(GTest CONFIG REQUIRED)
endif()
if(TARGET GTest::gmock)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
if(PREJUDGE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
