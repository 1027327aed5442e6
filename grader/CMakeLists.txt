add_compile_definitions(PREJUDGE_VERSION="${PROJECT_VERSION}")

prejudge_library(spec COLD
  SOURCES spec/discover.cpp spec/kattis.cpp spec/kattis_limits.cpp spec/kattis_scoring.cpp spec/kattis_submissions.cpp
          spec/load.cpp spec/native.cpp spec/options.cpp spec/polygon.cpp spec/scoring.cpp spec/subtasks.cpp
          spec/test_files.cpp spec/test_names.cpp spec/test_owners.cpp
  USES prejudge_reference prejudge_suite pugixml::pugixml)

add_subdirectory(exec)

prejudge_library(syntax COLD
  SOURCES syntax/declarations.cpp syntax/declarer.cpp syntax/lexer.cpp syntax/outline.cpp syntax/read_braces.cpp
          syntax/read_python.cpp syntax/terms.cpp syntax/tokens.cpp
  USES prejudge_common)

prejudge_library(edits COLD
  SOURCES edits/additions.cpp edits/mutant_schema.cpp edits/names.cpp edits/numbers.cpp edits/operators.cpp
          edits/proposals.cpp edits/source_edit.cpp edits/statements.cpp edits/strings.cpp edits/types.cpp
          edits/walk_terms.cpp
  USES prejudge_syntax)

prejudge_library(toolchain COLD
  SOURCES toolchain/build_archive.cpp toolchain/cache.cpp toolchain/class_file.cpp toolchain/compiler.cpp
          toolchain/compiler_log.cpp toolchain/headers.cpp toolchain/java.cpp toolchain/language.cpp
          toolchain/primed_cache.cpp toolchain/program.cpp toolchain/python_modules.cpp toolchain/scripts.cpp
          toolchain/sources.cpp toolchain/tool.cpp toolchain/toolchain.cpp toolchain/warm_run_audit.cpp
          toolchain/warm_way.cpp
  USES prejudge_exec prejudge_syntax nlohmann_json::nlohmann_json)

prejudge_library(check
  SOURCES check/compare.cpp check/difference.cpp check/external.cpp check/points.cpp
  USES prejudge_spec prejudge_toolchain)

prejudge_library(judge COLD
  SOURCES judge/answers.cpp judge/decide.cpp judge/distinct_cases.cpp judge/grading.cpp judge/helpers.cpp
          judge/input_filter.cpp judge/input_programs.cpp judge/referee.cpp judge/reference_audit.cpp judge/scout.cpp
          judge/session.cpp judge/time_outs.cpp judge/verdict.cpp
  USES prejudge_check)

prejudge_library(explain COLD
  SOURCES explain/causes.cpp explain/crash_reports.cpp explain/explain.cpp explain/growth.cpp explain/leniency.cpp
          explain/patterns.cpp explain/sanitizers.cpp explain/shrink.cpp explain/shrink_oracle.cpp
          explain/source_clues.cpp explain/trials.cpp explain/unset_memory.cpp
  USES prejudge_edits prejudge_judge)

prejudge_library(fix COLD
  SOURCES fix/edit_search.cpp fix/fault_locator.cpp fix/mutants.cpp fix/observed_runs.cpp fix/ranking.cpp
          fix/refute_trait.cpp fix/spectrum.cpp fix/suspects.cpp fix/trace.cpp fix/trace_clues.cpp fix/traits.cpp
  USES prejudge_explain)

prejudge_library(course COLD
  SOURCES course/assignment.cpp course/companions.cpp course/download.cpp course/programs.cpp course/roster.cpp
          course/stray_files.cpp course/students.cpp
  USES prejudge_spec prejudge_toolchain imported::csv)

prejudge_library(results COLD
  SOURCES results/class_folder.cpp results/class_plan.cpp results/fingerprint.cpp results/json.cpp results/merge.cpp
          results/outcome.cpp results/results_folder.cpp results/row.cpp results/shard.cpp
  USES prejudge_course prejudge_explain)

prejudge_library(companion COLD
  SOURCES companion/listen.cpp companion/receive.cpp
  USES prejudge_infer prejudge_spec nlohmann_json::nlohmann_json)

prejudge_library(workflow COLD
  SOURCES workflow/apply_fix.cpp workflow/assess.cpp workflow/batch.cpp workflow/closing_inputs.cpp
          workflow/closing_search.cpp workflow/doctor.cpp workflow/equip.cpp workflow/examples.cpp workflow/fix.cpp
          workflow/fix_proof.cpp workflow/grade_class.cpp workflow/investigate.cpp workflow/judge.cpp
          workflow/judge_in_search.cpp workflow/judge_input.cpp workflow/last_failure.cpp workflow/new_problem.cpp
          workflow/prove.cpp workflow/reduce_case_count.cpp workflow/references.cpp workflow/run.cpp workflow/search.cpp
          workflow/second_looks.cpp workflow/stress.cpp workflow/submissions.cpp workflow/subtask_members.cpp
          workflow/suite.cpp workflow/suite_run.cpp workflow/sweep_budget.cpp workflow/time_limit.cpp
          workflow/timeout_gate.cpp workflow/verify.cpp workflow/verify_solutions.cpp workflow/verify_tests.cpp
          workflow/watch.cpp workflow/write_suite.cpp workflow/written_numbers.cpp
  USES prejudge_infer prejudge_fix prejudge_results)

prejudge_library(report COLD
  SOURCES report/advice.cpp report/batch_reports.cpp report/class_pages.cpp report/class_reports.cpp report/csv.cpp
          report/details.cpp report/evidence.cpp report/gradebook.cpp report/html.cpp report/json.cpp report/junit.cpp
          report/page.cpp report/progress_line.cpp report/style.cpp report/text.cpp
  USES prejudge_workflow)
foreach(file grades.js plot.js report.css report.html report.js search.js)
  string(REPLACE . _ name ${file})
  file(READ report/page/${file} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page/${file})
endforeach()
configure_file(report/page/page_files.h.in generated/page_files.h @ONLY)
target_include_directories(prejudge_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

prejudge_library(cli COLD
  SOURCES cli/arguments.cpp cli/class_commands.cpp cli/completion.cpp cli/data_commands.cpp cli/definitions.cpp
          cli/entry.cpp cli/intake_commands.cpp cli/manual.cpp cli/problem_commands.cpp cli/setup.cpp
          cli/solution_commands.cpp
  USES prejudge_companion prejudge_report Boost::program_options)

foreach(command grader prejudge reference testgen)
  add_executable(${command} cli/mains/${command}.cpp)
  target_link_libraries(${command} PRIVATE prejudge_cli)
  add_dependencies(${command} archives launcher)
  install(TARGETS ${command} DESTINATION bin)
endforeach()
