// Gives a problem what no spec has given it: a reference, a generator, or a guessed format.
#pragma once

#include "grader/workflow/assess.h"

namespace prejudge {

enum class Purpose { kJudge, kStress, kRun, kProve };

/// A session on a problem as it is to be used on one solution. `problem` must outlive it.
class EquippedSession {
 public:
  /// Throws UsageError where the problem lacks what the purpose needs, and JudgeError for a reference that
  /// was asked for and fails.
  EquippedSession(const Problem& problem, const Settings& settings, const fs::path& solution,
                  Purpose purpose);

  Session& get() { return equipped_ ? *equipped_ : plain_; }

 private:
  Session plain_;
  std::optional<Problem> problem_;
  std::optional<Session> equipped_;
};

/// The problem as it is to be used for shrinking a failure that no format of its own fits. If no guess fits
/// either, the result has no format. Nothing if the problem serves as it is, or if nothing could answer an
/// input.
std::optional<Problem> equip_for_shrinking(Session& session, const Outcome& outcome, const TestCase& failing);

}  // namespace prejudge
