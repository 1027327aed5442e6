#pragma once

#include "grader/workflow/session.h"

namespace prejudge {

struct Check {
  enum class State { kPassed, kFailed, kSkipped };
  State state;
  std::string subject;
  std::string detail;
};

/// Checks a problem itself: its inputs validate, its reference agrees with its answers, each filed
/// solution gets its verdict, and the time limit separates the accepted from the slow.
std::vector<Check> verify_problem(Session& session);

}  // namespace prejudge
