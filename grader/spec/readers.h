// A reader for each format of problem. load.cpp chooses among them.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Reads a problem.yaml of ours, and with `find_tests` the test files around it. `problem.folder` is set.
void read_native_spec(const Yaml& root, bool find_tests, ProblemSpec& problem);

/// Reads a spec's `subtasks`, and adds the tests of each one's own bounds. The problem has its format and its
/// groups already. Throws UsageError.
void read_subtasks(const Yaml& root, ProblemSpec& problem);

// Polygon packages, which keep a problem.xml.

bool is_polygon_package(const fs::path& folder);

/// `problem.folder` is set. Throws UsageError, naming any feature that we do not support.
void read_polygon_package(ProblemSpec& problem);

/// Throws UsageError for a package that has only the commands that make its tests.
void require_generated_tests(const ProblemSpec& problem);

// Kattis/ICPC problem packages: the legacy format and version 2025-09 (earlier called 2023-07).

/// Both formats keep a problem.yaml. `root` is null where there is none.
bool is_kattis_package(const Yaml& root, const fs::path& folder);

/// `problem.folder` is set. Throws UsageError, naming any feature that we do not support.
void read_kattis_package(const Yaml& root, ProblemSpec& problem);

/// Sets the problem's limits and margins from a package's problem.yaml and the files beside it.
void read_package_limits(const Yaml& root, bool is_legacy, ProblemSpec& problem);

/// A folder of a package's tests.
struct DataFolder {
  /// Its path below data/.
  std::string name;
  /// Its own YAML file, if it has one.
  std::optional<Yaml> settings;
  /// In the order in which they run. A test is its place among the problem's files.
  struct Entry;
  std::vector<Entry> entries;
};

struct DataFolder::Entry {
  std::variant<size_t, DataFolder> kind;
};

/// Gives a scoring problem its tree, and each of its tests a marking. Throws UsageError.
void read_package_scoring(const Yaml& root, bool is_legacy, const DataFolder& data, ProblemSpec& problem);

/// How a package says what its submissions must get.
enum class SubmissionRules {
  /// By the verdict of the whole.
  kLegacy,
  /// By the verdicts of all tests, as version 2025-09 and its submissions.yaml do.
  kEveryTest,
};

/// Fills in the problem's solutions.
void read_package_submissions(SubmissionRules rules, ProblemSpec& problem);

}  // namespace prejudge
