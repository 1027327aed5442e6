#pragma once

#include "common/caveats.h"
#include "common/diagnostic.h"
#include "grader/judge/referee.h"

namespace prejudge {

struct Counterexample : Failure {
  enum class Shrinking { kNone, kComplete, kCutShort };
  Shrinking shrinking = Shrinking::kNone;
  /// Of an input that was not shrunk: the case that the differing line answers, where that can be told.
  std::string failing_case;
  std::string saved_as;
  /// Where the input before shrinking is, if shrinking rested on a guess.
  std::string original_saved_as;
};

struct GrowthPoint {
  std::string input;
  Duration cpu;
  bool stopped;
};

/// What is said beside a verdict, and never changes it.
struct Explanation {
  std::vector<Diagnostic> diagnostics;
  Caveats caveats;
  std::vector<GrowthPoint> growth;

  void note(Code about, std::string message) {
    diagnostics.push_back(Diagnostic::note(about, std::move(message)));
  }
};

}  // namespace prejudge
