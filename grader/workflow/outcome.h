// What the workflows find. They print nothing: grader/report does.
#pragma once

#include "common/diagnostic.h"
#include "grader/judge/referee.h"

namespace prejudge {

struct TestOutcome {
  std::string name;
  Verdict verdict = Verdict::kAC;
  bool is_sweep = false;
  /// The most that any one of its runs took.
  Duration cpu{};
  Duration wall{};
  uint64_t memory = 0;
  uint64_t cases = 0;
  /// Cases that were run against the limits only, for want of an answer.
  uint64_t unchecked = 0;
  /// Whether the dense part of a sweep was cut short for a slow solution.
  bool cut_short = false;

  Duration total_cpu{};

  void merge(const TestOutcome& later) {
    verdict = later.verdict;
    cpu = std::max(cpu, later.cpu);
    wall = std::max(wall, later.wall);
    memory = std::max(memory, later.memory);
    cases += later.cases;
    unchecked += later.unchecked;
    total_cpu += later.total_cpu;
  }

  void add(const Challenge& challenge, const Judgement& judgement) {
    const RunResult& run = judgement.run;
    merge({.verdict = judgement.verdict,
           .cpu = run.cpu,
           .wall = run.wall,
           .memory = run.memory,
           .total_cpu = run.cpu});
    (challenge.answer ? cases : unchecked) += challenge.cases;
  }
};

struct Failure {
  Challenge challenge;
  Judgement judgement;
};

struct Counterexample : Failure {
  enum class Shrinking { kNone, kComplete, kCutShort };
  Shrinking shrinking = Shrinking::kNone;
  /// Of an input that was not shrunk: the case that the differing line answers, where that can be told.
  std::string failing_case;
  std::string saved_as;
};

struct GrowthPoint {
  std::string input;
  Duration cpu;
  bool stopped;
};

struct StressOutcome {
  uint64_t seed;
  uint64_t runs;
  Duration elapsed;
};

struct ProofOutcome {
  /// Which cases, in words.
  std::string scope;
  /// Whether all of them were covered, and whether they are all the problem's cases.
  bool complete = false;
  bool whole_domain = false;
  Duration elapsed{};
};

/// The result of judging, stressing or proving one solution.
struct Outcome {
  std::string problem;
  std::string solution;
  std::string language;
  std::string compiler;
  Limits limits;
  Strings protections;
  /// Those that were wanted and withheld.
  Strings missing_protections;

  Verdict verdict = Verdict::kAC;
  std::string reason;
  std::string failed_test;
  std::string compiler_log;
  uint64_t cases = 0;
  uint64_t planned_tests = 0;
  std::vector<TestOutcome> tests;
  std::optional<Counterexample> counterexample;
  std::vector<Diagnostic> diagnostics;
  std::vector<GrowthPoint> growth;
  std::optional<StressOutcome> stress;
  std::optional<ProofOutcome> proof;

  void note(std::string message) { diagnostics.push_back({Diagnostic::Kind::kNote, std::move(message)}); }
};

/// Told what is going on and, where it is known, what fraction is done. Called from any thread.
using Progress = std::function<void(const std::string& activity, std::optional<double> done)>;

}  // namespace prejudge
