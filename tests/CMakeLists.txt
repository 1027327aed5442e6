include(GoogleTest)

# Optimising a test takes longer than running it.
prejudge_precompile(test_headers ${CMAKE_CURRENT_SOURCE_DIR}/support/scratch.h
                    USES fmt::fmt Threads::Threads nlohmann_json::nlohmann_json GTest::gmock OPTIONS -O0)

add_library(prejudge_test_support STATIC support/folders.cpp support/guessing.cpp support/process.cpp
                                         support/random_formats.cpp support/scratch.cpp)
target_link_libraries(prejudge_test_support PUBLIC prejudge_report prejudge_workflow GTest::gmock GTest::gtest_main)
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

# Unit tests start no compiler. The others do: through our own classes, or end to end through our commands.
prejudge_tests(unit
  common/common_test.cpp common/yaml_test.cpp grader/check/compare_test.cpp grader/check/difference_test.cpp
  grader/edits/edits_test.cpp grader/exec/bpf_test.cpp grader/explain/crash_reports_test.cpp
  grader/explain/patterns_test.cpp grader/explain/source_clues_test.cpp grader/judge/budget_test.cpp
  grader/judge/decide_test.cpp grader/judge/timeout_gate_test.cpp grader/judge/warm_policy_test.cpp
  grader/report/layout_test.cpp grader/results/json_test.cpp grader/spec/spec_test.cpp grader/spec/test_names_test.cpp
  grader/spec/test_owners_test.cpp grader/suite/sample_test.cpp grader/suite/sweep_budget_test.cpp
  grader/syntax/syntax_test.cpp grader/toolchain/class_file_test.cpp grader/toolchain/compiler_log_test.cpp
  reference/reference_test.cpp testgen/enumerate/domain_test.cpp testgen/expression/expression_test.cpp
  testgen/format/format_property_test.cpp testgen/format/restriction_test.cpp testgen/generate/extremes_test.cpp
  testgen/generate/generate_test.cpp testgen/generate/shapes_test.cpp testgen/infer/guess_test.cpp
  testgen/infer/widen_test.cpp testgen/shrink/shrink_test.cpp
  testgen/statement/media_test.cpp testgen/statement/phrases_test.cpp testgen/statement/reading_test.cpp
  testgen/text/validate_test.cpp grader/check/ties_test.cpp grader/spec/shipped_test.cpp
  grader/judge/slow_sizes_test.cpp grader/syntax/preamble_test.cpp testgen/groups/guided_cases_test.cpp)
prejudge_tests(integration
  grader/exec/measurement_test.cpp grader/judge/misbehaving_test.cpp)
prejudge_tests(e2e
  grader/check/helpers_test.cpp grader/cli/cli_test.cpp grader/cli/suggestions_test.cpp grader/course/class_test.cpp
  grader/exec/containment_test.cpp grader/exec/machines_test.cpp grader/exec/named_files_test.cpp
  grader/explain/causes_test.cpp grader/explain/shrink_test.cpp grader/explain/unset_memory_test.cpp
  grader/fix/fix_test.cpp grader/fix/suspects_test.cpp grader/judge/warm_test.cpp grader/report/text_test.cpp
  grader/results/claims_test.cpp grader/results/class_folder_test.cpp grader/results/grades_test.cpp
  grader/results/own_files_test.cpp grader/results/released_test.cpp grader/results/unconfirmed_test.cpp
  grader/search/after_tests_test.cpp grader/search/beyond_samples_test.cpp
  grader/setup/stated_bounds_test.cpp grader/setup/statement_test.cpp
  grader/search/clock_test.cpp grader/setup/generators_test.cpp
  grader/setup/guess_test.cpp grader/setup/solution_folder_test.cpp grader/spec/packages_test.cpp
  grader/spec/scored_packages_test.cpp grader/spec/shared_folder_test.cpp grader/suite/generated_test.cpp
  grader/suite/subtasks_test.cpp grader/toolchain/kattis_languages_test.cpp grader/toolchain/languages_test.cpp
  grader/toolchain/libraries_test.cpp grader/toolchain/more_languages_test.cpp grader/verify/verify_test.cpp
  grader/workflow/batch_test.cpp grader/workflow/judge_test.cpp grader/workflow/prove_test.cpp
  grader/workflow/resilience_test.cpp problems/known_problems_test.cpp grader/cli/contest_options_test.cpp
  grader/setup/many_answers_test.cpp grader/spec/other_tools_test.cpp grader/toolchain/sites_test.cpp
  grader/setup/shipped_problem_test.cpp grader/search/guided_test.cpp grader/toolchain/precompiled_test.cpp)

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

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE "^.*/test_(.*)\\.py$" "Script.\\1" name ${script})
  add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${script})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ${system_python} ENVIRONMENT
                       "PREJUDGE_OWN_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endforeach()
