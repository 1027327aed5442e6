// A number means the shipped problem, unless the user's own tests show that it is another.
#pragma once

#include "grader/judge/options.h"

namespace prejudge {

/// The shipped problem whose number is in the name of the solution or its folder, with the tests of `beside`
/// added. Where there is none, or it is not meant, this is `beside`: what discover_problem() found.
ProblemSpec pick_shipped_problem(ProblemSpec beside, const fs::path& solution, const Options& options,
                                 const std::optional<fs::path>& tests);

/// As read_problem(). A folder within `base` that is named like a shipped problem is meant in its place if it
/// holds a spec, a package, or tests that do not fit.
ProblemSpec read_named_problem(const std::string& name, const Options& options,
                               const std::optional<fs::path>& tests = std::nullopt,
                               const fs::path& base = {});

/// The same for one solution, which also gets that folder's tests if they do fit.
ProblemSpec read_named_problem_with_own_tests(const std::string& name, const Options& options,
                                              const std::optional<fs::path>& tests);

}  // namespace prejudge
