// From flags to what a workflow needs, and from its result to the terminal.
#pragma once

#include "grader/cli/commands.h"
#include "grader/report/progress_line.h"
#include "grader/workflow/assess.h"

namespace prejudge::cli {

/// The first operand, with the options that change it applied.
Problem problem_from(const Arguments& arguments);
/// The same for a command whose last operand is a solution. With that alone, it is the solution's folder.
Problem problem_for_solution(const Arguments& arguments);
/// For a command whose results must not rest on a guess.
Problem problem_without_guess(const Arguments& arguments, const std::string& name);
/// Throws UsageError if there is none.
fs::path existing_file(const std::string& path);
Settings settings_from(const Arguments& arguments, ProgressLine& progress);

/// A file, a pipe, or "-" for standard input.
Content read_user_input(const std::string& name);

inline bool wants_json(const Arguments& arguments) {
  return arguments.text("format") == "json";
}

/// To standard output. Ends the program quietly if nobody is reading any more.
void print(std::string_view text);
/// To standard error, with users' text made safe.
void tell(std::string_view text);

}  // namespace prejudge::cli
