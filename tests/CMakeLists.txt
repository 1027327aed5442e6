include(GoogleTest)

# Optimising a test takes longer than running it.
prejudge_precompile(test_headers ${CMAKE_CURRENT_SOURCE_DIR}/support/scratch.h
                    USES fmt::fmt Threads::Threads nlohmann_json::nlohmann_json GTest::gmock OPTIONS -O0)

add_library(prejudge_test_support STATIC support/folders.cpp support/guessing.cpp support/process.cpp
                                         support/random_formats.cpp support/scratch.cpp)
target_link_libraries(prejudge_test_support PUBLIC prejudge_report GTest::gmock GTest::gtest_main)
target_compile_options(prejudge_test_support PUBLIC -O0)
prejudge_reuse_headers(prejudge_test_support test_headers)
# One file holds the paths, so that the others compile to the same objects in any checkout.
set_source_files_properties(support/folders.cpp PROPERTIES COMPILE_DEFINITIONS
                            "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

# Debian's Python sees the python3-* packages, and starts several times faster than one behind a shim.
set(system_python ENVIRONMENT_MODIFICATION PATH=path_list_prepend:/usr/bin)

# A test with Timed in its name reads a clock, and one with Loaded keeps every core busy. These run alone.
function(prejudge_tests name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE prejudge_test_support)
  prejudge_reuse_headers(${name}_tests test_headers)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                                                 UNITY_BUILD_BATCH_SIZE 14)
  set(alone "*Timed*.*:*Loaded*.*")
  gtest_discover_tests(${name}_tests TEST_FILTER "-${alone}" NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600 ${system_python})
  gtest_discover_tests(${name}_tests TEST_FILTER "${alone}" NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 600 RUN_SERIAL ON ${system_python})
endfunction()

prejudge_tests(unit
  unit/class_file_test.cpp unit/common_test.cpp unit/compare_test.cpp unit/compiler_log_test.cpp
  unit/crash_reports_test.cpp unit/decide_test.cpp unit/difference_test.cpp unit/domain_test.cpp
  unit/expression_test.cpp unit/extremes_test.cpp unit/format_property_test.cpp unit/generate_test.cpp
  unit/edits_test.cpp unit/guess_test.cpp unit/syntax_test.cpp unit/test_names_test.cpp
  unit/bpf_test.cpp unit/restriction_test.cpp unit/test_owners_test.cpp
  unit/patterns_test.cpp unit/reference_test.cpp unit/shapes_test.cpp unit/shrink_test.cpp unit/source_clues_test.cpp
  unit/spec_test.cpp unit/sweep_budget_test.cpp unit/validate_test.cpp unit/yaml_test.cpp)
prejudge_tests(integration integration/measurement_test.cpp integration/misbehaving_test.cpp)
prejudge_tests(e2e
  e2e/around_test.cpp e2e/guess_test.cpp e2e/libraries_test.cpp e2e/more_languages_test.cpp e2e/named_files_test.cpp
  e2e/batch_test.cpp e2e/causes_test.cpp e2e/claims_test.cpp e2e/cli_test.cpp e2e/containment_test.cpp
  e2e/generated_test.cpp e2e/helpers_test.cpp e2e/judge_test.cpp e2e/known_problems_test.cpp e2e/languages_test.cpp
  e2e/machines_test.cpp e2e/packages_test.cpp e2e/prove_test.cpp e2e/released_test.cpp e2e/resilience_test.cpp
  e2e/class_test.cpp e2e/fix_test.cpp e2e/scored_packages_test.cpp e2e/subtasks_test.cpp e2e/suspects_test.cpp
  e2e/shrink_test.cpp e2e/suggestions_test.cpp e2e/verify_test.cpp e2e/warm_test.cpp
  e2e/class_folder_test.cpp e2e/closing_search_test.cpp e2e/generators_test.cpp e2e/grades_test.cpp
  e2e/kattis_languages_test.cpp e2e/own_files_test.cpp e2e/shared_folder_test.cpp e2e/unconfirmed_test.cpp
  e2e/unset_memory_test.cpp)

foreach(tool withhold walk_everything soak)
  add_executable(${tool} tools/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE prejudge_workflow)
  prejudge_reuse_headers(${tool} headers)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()

add_executable(guess_formats tools/guess_formats.cpp)
target_link_libraries(guess_formats PRIVATE prejudge_test_support)
prejudge_reuse_headers(guess_formats test_headers)
set_target_properties(guess_formats PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_custom_target(run_walk COMMAND walk_everything USES_TERMINAL)
add_custom_target(run_soak COMMAND soak 100000 DEPENDS launcher USES_TERMINAL)
add_test(NAME LoadedSoak.Briefly COMMAND soak 1000)
set_tests_properties(LoadedSoak.Briefly PROPERTIES RUN_SERIAL ON)

foreach(script class docs exports layers listen page schema shells terminal)
  add_test(NAME Script.${script} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/scripted/test_${script}.py)
  set_tests_properties(Script.${script} PROPERTIES ENVIRONMENT PREJUDGE_OWN_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 600
                       SKIP_RETURN_CODE 77 ${system_python})
endforeach()
