#pragma once

#include "grader/course/download.h"
#include "grader/course/roster.h"

namespace prejudge {

struct Student {
  /// No other student has it.
  std::string name;
  /// Null for one on the roster from whom nothing was found.
  const Sender* sender = nullptr;
  /// Whether files that could not be told from a namesake's may be theirs.
  bool may_have_sent = false;
};

/// Those on the roster in its order, and then the other senders. `roster` is empty where there is none.
std::vector<Student> enrol(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders,
                           std::vector<Remark>& remarks);

}  // namespace prejudge
