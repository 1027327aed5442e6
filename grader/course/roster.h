#pragma once

#include "grader/course/platform.h"
#include "grader/course/table.h"

namespace prejudge {

struct RosterEntry {
  std::string name;
  /// A login, or the number that Moodle or Canvas gives. May be empty.
  std::string id;
  /// The platform whose number `id` is, where that is certain.
  Platform numbered_by = Platform::kNone;
  /// Whatever else a download may know them by.
  Strings logins;
  /// Empty for one who works alone.
  std::string group;
  /// Of a worksheet: the cells of which one may be the group. Only the download can tell which.
  Strings possible_groups;
  /// Whether a worksheet says that they have handed something in.
  bool has_submitted = false;
  /// Among the students of the gradebook that is to be filled in.
  std::optional<size_t> gradebook_row;
  /// If not, they are only in that gradebook, and get a grade only if they have sent something.
  bool is_expected = true;
};

using Roster = std::vector<RosterEntry>;

/// A teacher's own list, or any platform's export. Throws UsageError.
Roster read_roster(const fs::path& file, std::vector<Remark>& remarks);

/// For a table whose header names its columns in English. Throws UsageError.
Roster read_listed_students(const Table& table, const fs::path& file);

bool is_canvas_gradebook(const Table& table);
/// Canvas has rows under its gradebook's header that are of no student. The last is "Points Possible".
size_t count_canvas_rows(const Table& table);

}  // namespace prejudge
