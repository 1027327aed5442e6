#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// `name` is a shipped id, a problem.yaml, or a folder: one of ours, a Kattis package or plain tests.
/// With `tests`, that folder's files replace all of the problem's own tests. Throws UsageError.
Problem load_problem(const std::string& name, const std::optional<fs::path>& tests = std::nullopt);

/// Ids and folders.
std::vector<std::pair<std::string, fs::path>> shipped_problems();

/// The problem's format. Throws a UsageError that says `purpose` needs one.
const Format& require_format(const Problem& problem, std::string_view purpose);

}  // namespace prejudge
