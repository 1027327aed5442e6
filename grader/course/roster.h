#pragma once

#include "grader/course/remark.h"

namespace prejudge {

struct RosterEntry {
  std::string name;
  /// A login, or the number that Moodle or Canvas gives. May be empty.
  std::string id;
};

/// Reads a table as spreadsheets save it. Throws UsageError.
std::vector<RosterEntry> read_roster(const fs::path& file, std::vector<Remark>& remarks);

}  // namespace prejudge
