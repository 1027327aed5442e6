#pragma once

#include "grader/course/download.h"
#include "grader/course/remark.h"

namespace prejudge {

struct RosterEntry {
  std::string name;
  /// A login, or the number that Moodle or Canvas gives. May be empty.
  std::string id;
};

/// Reads a table as spreadsheets save it. Throws UsageError.
std::vector<RosterEntry> read_roster(const fs::path& file, std::vector<Remark>& remarks);

struct Student {
  /// No other student has it.
  std::string name;
  /// Null for one on the roster from whom nothing was found.
  const Sender* sender = nullptr;
  /// The name on files that may be theirs or another's. Empty if there are none.
  std::string doubtful_sender;
  /// Whether it is not known which student of the class their files are from.
  bool is_unmatched = false;
};

/// Those on the roster in its order, and then the other senders. `roster` is empty where there is none.
std::vector<Student> enrol(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders,
                           std::vector<Remark>& remarks);

/// Tells whether a name, or a login, is on the roster.
std::function<bool(const std::string&)> roster_test(const std::vector<RosterEntry>& roster);

}  // namespace prejudge
