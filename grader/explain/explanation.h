#pragma once

#include "common/caveats.h"
#include "common/diagnostic.h"
#include "grader/edits/source_edit.h"
#include "grader/judge/referee.h"

namespace prejudge {

enum class Shrinking { kNone, kComplete, kCutShort };

struct Counterexample : Failure {
  Shrinking shrinking = Shrinking::kNone;
  /// Of an input that was not shrunk: the case that the differing line answers, where that can be told.
  std::string failing_case;
  std::string saved_as;
  /// Where the input before shrinking is, if shrinking rested on a guess.
  std::string original_saved_as;

  bool was_shrunk() const { return shrinking != Shrinking::kNone; }
};

struct GrowthPoint {
  std::string input;
  Duration cpu{};
  bool stopped = false;
};

struct Suspect {
  uint64_t line = 0;
  std::string source;
  /// The evidence, in words.
  std::string reason;
};

/// An edit that has been tested, with what it passed.
struct Fix {
  std::vector<syntax::LineChange> changes;
  uint64_t failing_inputs = 0;
  uint64_t tests = 0;
  /// Further tests, which it passed as far as the limits go.
  uint64_t unchecked_tests = 0;
  uint64_t stress_cases = 0;
  /// Whether it was tested on fixed tests alone, or on few distinct inputs.
  bool is_weak = false;
  bool is_applied = false;
  std::string original_saved_as;
};

/// What is said beside a verdict, and never changes it.
struct Explanation {
  std::vector<Diagnostic> diagnostics;
  Caveats caveats;
  std::vector<GrowthPoint> growth;
  std::vector<Suspect> suspects;
  std::optional<Fix> fix;

  bool has(Code about) const { return has_item(diagnostics, about, &Diagnostic::code); }

  std::set<uint64_t> lines_with_causes() const {
    std::set<uint64_t> lines;
    for (const Diagnostic& each : diagnostics) {
      if (each.kind == Diagnostic::Kind::kCause && each.line) lines.insert(*each.line);
    }
    return lines;
  }

  /// Whether there was one to add.
  bool add(const std::optional<Diagnostic>& found) {
    if (found) diagnostics.push_back(*found);
    return found.has_value();
  }

  void note(Code about, std::string message) { add(Diagnostic::note(about, std::move(message))); }
};

}  // namespace prejudge
