#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// `name` is a shipped id, a problem.yaml, or a folder or an archive: one of ours, a package or plain tests.
/// With `tests`, that folder's files replace all of the problem's own tests. It may have none. Throws
/// UsageError.
ProblemSpec read_problem(const std::string& name, const std::optional<fs::path>& tests = std::nullopt);
/// The problem in the folder of `spec`, which need not exist. Only a package's tests are looked for.
ProblemSpec read_problem_without_tests(const fs::path& spec);

/// How the spec of a problem from the browser says so.
inline constexpr std::string_view kInteractiveComment = "# This problem is interactive.";

/// For a problem without tests. Throws UsageError if its spec has that comment, and no interactor.
void refuse_missing_interactor(const ProblemSpec& problem);
void replace_tests(const fs::path& folder, ProblemSpec& problem);
/// By its name alone.
bool is_yaml(const fs::path& file);
/// Whether `name` is a shipped id, a UVa number, a folder or a spec, and so no solution that could stand
/// alone.
bool names_problem(const std::string& name);

/// The problem's format. Throws a UsageError that says `purpose` needs one.
const Format& require_format(const ProblemSpec& problem, std::string_view purpose);

/// The problem that a solution's own folder holds: its spec if there is one, the tests that go with the
/// solution, and the files that may be its reference, generator, checker and statement. With `tests`, that
/// folder's files are the tests. It may have none. Throws UsageError.
ProblemSpec discover_problem(const fs::path& solution, const std::optional<fs::path>& tests);

/// `python3 a.py < a.in > a.out` leaves what looks like a test.
bool may_be_own_output(const TestFile& test, const fs::path& solution);

}  // namespace prejudge
