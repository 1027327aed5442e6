#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// `name` is a shipped id, a problem.yaml, or a folder or an archive: one of ours, a package or plain tests.
/// With `tests`, that folder's files replace all of the problem's own tests. It may have none. Throws
/// UsageError.
Problem read_problem(const std::string& name, const std::optional<fs::path>& tests = std::nullopt);
/// The problem in the folder of `spec`, which need not exist. Only a package's tests are looked for.
Problem read_problem_without_tests(const fs::path& spec);

/// How the spec of a problem from the browser says so.
inline constexpr std::string_view kInteractiveComment = "# This problem is interactive.";

/// For a problem without tests. Throws UsageError if its spec has that comment, and no interactor.
void refuse_missing_interactor(const Problem& problem);
void replace_tests(const fs::path& folder, Problem& problem);
/// Throws UsageError unless there are tests, each with a way to judge it. `where` is for the message.
void require_tests(const Problem& problem, const std::string& where);

/// By its name alone.
bool is_yaml(const fs::path& file);
/// Whether `name` is a shipped id, a folder or a spec, and so no solution that could stand alone.
bool names_problem(const std::string& name);

/// Ids and folders.
std::vector<std::pair<std::string, fs::path>> shipped_problems();

/// The problem's format. Throws a UsageError that says `purpose` needs one.
const Format& require_format(const Problem& problem, std::string_view purpose);

}  // namespace prejudge
