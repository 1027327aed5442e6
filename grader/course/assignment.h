#pragma once

#include "grader/course/decisions.h"

namespace prejudge {

/// One problem of an assignment.
struct Exercise {
  /// Also that of its column, and of its folder of results.
  std::string name;
  /// A path, or the id of a shipped problem, which a folder beside the assignment may have too.
  std::string problem;
  Strings globs;
  /// By default, the problem's own maximum.
  std::optional<double> points;

  /// In any letter case. A glob with a slash is held against the whole of `file`, and any other against its
  /// name.
  bool matches(const fs::path& file) const;
};

struct Assignment {
  std::string title;
  std::optional<fs::path> roster;
  std::vector<Exercise> exercises;
  bool shows_secret_tests = false;
  std::vector<Decision> decisions;
};

/// Throws UsageError.
Assignment read_assignment(const fs::path& file);

}  // namespace prejudge
