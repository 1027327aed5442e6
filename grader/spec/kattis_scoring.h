#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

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
void read_package_scoring(const Yaml& root, bool is_legacy, const DataFolder& data, Problem& problem);

}  // namespace prejudge
