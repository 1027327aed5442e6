// Which entries of a roster each sender could be.
#pragma once

#include "grader/course/download.h"
#include "grader/course/roster_index.h"

namespace prejudge {

/// The senders who could each be any of the same entries of the roster.
struct Claim {
  Places entries;
  Places senders;
  /// Whether Canvas's number alone shows it. The name may then be a group's.
  bool lacks_name = false;
};

struct Claims {
  std::vector<Claim> on_students;
  /// By sender: the group that it is named after.
  std::map<size_t, std::string> on_groups;
};

/// A sender who could be neither a student nor a group is in none.
Claims find_claims(const Roster& roster, const std::vector<Sender>& senders);

}  // namespace prejudge
