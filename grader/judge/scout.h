#pragma once

#include "grader/judge/referee.h"

namespace prejudge {

/// What a search's runs came to on one failing input, in brief.
struct OutputDigest {
  std::string answer;
  std::string output;

  static OutputDigest of(const Failure& failure);
};

/// The referee of searches, whose programs are warm, and the second opinion that its findings need.
/// Any number of threads may use it.
class Scout {
 public:
  /// `fresh` is the referee of verdicts.
  Scout(Referee& fresh, Helpers& helpers, Start start)
      : referee(fresh.problem(), helpers, start), fresh_(fresh), helpers_(helpers) {}

  /// One warm run under a short limit. Nothing if `solution` has no way to be warm.
  std::optional<Judgement> glance(Program& solution, const TestCase& test_case);
  /// Whether that run passed with so much to spare that a fresh process would too.
  bool is_clear_pass(const Judgement& glance) const;

  /// For a failure of a fresh solution: whether the problem's own programs say the same when they are fresh.
  /// One that does not goes cold.
  bool confirms(const Failure& failure);
  /// The same for the filter and the validators alone.
  bool confirms_legal(const Content& input);
  /// The same for the generator. One that does not repeat itself cannot be held to it.
  bool confirms_generated(const Content& input, uint64_t seed);

  /// Makes cold the program that is the reason why `fresh` passes, where warm runs failed.
  void explain_away(Program& solution, const OutputDigest& warm, const Failure& fresh);

  Referee referee;

 private:
  void distrust(const fs::path& helper);

  Referee& fresh_;
  Helpers& helpers_;
};

}  // namespace prejudge
