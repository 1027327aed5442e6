// When a warm run is trusted, and who is to blame when it has misled.
#pragma once

#include "grader/judge/decide.h"
#include "grader/judge/pieces.h"
#include "grader/judge/plan.h"
#include "grader/judge/test_case.h"

namespace prejudge {

/// What a run came to on one input, in brief.
struct OutputDigest {
  std::string answer;
  std::string output;

  static OutputDigest of(const TestCase& test_case, const RunResult& run);
};

/// A run that takes longer gains little from being warm.
Limits warm_limits(const Limits& limits);
/// Whether a run under those has passed with so much to spare that a fresh process would too.
bool is_clear_pass(const Judgement& judgement, const Limits& limits);

enum class Culprit { kSolution, kReference, kChecker };
/// The program that is the reason why a `cold` run passes, where a `warm` one failed.
Culprit find_culprit(const OutputDigest& warm, const OutputDigest& cold, const JudgePlan& plan);

/// What a probe has seen. It may steer a search, and cannot be reported: it holds no Judgement.
struct Hint {
  Verdict seems;
  bool was_checked = false;
  bool is_discarded = false;
  /// Whether a built-in checker found a line that differs.
  bool has_difference = false;
  RunResult run;
};

/// Tells a search whether a solution fails on an input. It keeps every program warm, and is the only way
/// from a warm run to a Failure. Any number of threads may use it.
class Oracle {
 public:
  /// `fresh` is the referee of verdicts. With Start::kCold, nothing is warm.
  Oracle(Referee& fresh, Helpers& helpers, Start start)
      : warm_(fresh.plan(), helpers, start), fresh_(fresh), helpers_(helpers) {}

  const JudgePlan& plan() const { return fresh_.plan(); }
  bool is_warm() const { return warm_.start_ == Start::kWarm; }
  bool keeps_warm(Program& solution) const { return is_warm() && !solution.warm_audit().is_cold(); }

  /// Is an input legal, and what is its answer? Both are hints, until a failure on it is confirmed.
  TestMaker& maker() { return warm_.maker; }

  /// One run, which may be warm.
  Hint probe(Program& solution, const TestCase& test_case, const Limits& limits,
             const Strings& arguments = {});
  /// A failure stands only if fresh processes agree on all of it: the input, the answer, the run and the
  /// checker's decision. If none shows where a probe has `seen` one, the program that misled it goes cold.
  TestRun confirm(Program& solution, const TestCase& test_case, const std::optional<OutputDigest>& seen,
                  const Pacing& pacing = {});
  /// A brief probe, and unless that is a clear pass, confirm().
  TestRun judge(Program& solution, const TestCase& test_case, Pacing pacing = {});

 private:
  TestRun with_fresh_helpers(Program& solution, const TestCase& test_case, TestRun run, const Pacing& pacing);
  bool fresh_helpers_agree(Failure& failure);
  bool is_legal_afresh(const Content& input);
  bool is_generated_afresh(const TestCase& test_case);
  TestCase answered_afresh(TestCase test_case);
  void distrust_culprit(Program& solution, const TestCase& test_case, const OutputDigest& seen);
  void distrust(const fs::path& helper);

  Referee warm_;
  Referee& fresh_;
  Helpers& helpers_;
};

}  // namespace prejudge
