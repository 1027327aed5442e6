// What the workflows find. They print nothing: grader/report does.
#pragma once

#include "common/files.h"
#include "grader/explain/explanation.h"
#include "grader/judge/grading.h"
#include "grader/results/shard.h"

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
  /// Generated inputs that a condition, the filter or a validator refused.
  uint64_t discarded = 0;
  /// Inputs that counted for nothing, as the reference does not repeat its answer on them.
  uint64_t unsteady = 0;
  uint64_t largest_input = 0;
  /// How it was cut down, if it was.
  std::string lightened;
  /// Whether the dense part of a sweep was cut short for a slow solution.
  bool cut_short = false;
  /// Whether any run was made, and whether the output of any was checked. An input may hold no case.
  bool was_run = false;
  bool was_checked = false;
  bool left_output_unread = false;

  Duration total_cpu{};
  /// Of its last run.
  Award award;
  std::string feedback;

  Mark mark() const {
    return {name, verdict, award, verdict == Verdict::kAC && (unchecked > 0 || left_output_unread)};
  }
  void merge(const TestOutcome& later);
  void add(const TestCase& test_case, const Judgement& judgement);
};

struct StressOutcome {
  uint64_t seed;
  uint64_t runs;
  Duration elapsed;
  uint64_t distinct_inputs;
  /// Of the solution, in the search itself.
  uint64_t warm_runs;

  /// Whether the same seed gives the same inputs again.
  bool can_replay;
};

inline constexpr std::string_view kIncompleteProof =
    "the proof is incomplete: not every case could be checked";

struct ProofOutcome {
  /// Each is VAR=LOW..HIGH.
  Strings where;
  Shard shard;
  /// Whether every case of that scope was checked and passed.
  bool complete = false;
  Duration elapsed{};

  bool is_whole_domain() const { return where.empty() && shard.count == 1; }
  /// Which cases, in words.
  std::string scope() const;
};

/// What was found beside a solution, where no problem was named.
struct Picked {
  Strings tests;
  std::string spec;
  std::string reference;
  std::string generator;
};

enum class InputFormat { kDeclared, kInferred, kNone };

/// The result of judging, stressing or proving one solution.
struct Outcome {
  /// Before anything has been judged.
  static Outcome of(const Problem& judged, const fs::path& solution);

  std::string problem;
  std::string solution;
  std::string language;
  std::string compiler;
  Limits limits;
  Strings protections;
  /// Those that were wanted and withheld.
  Strings missing_protections;

  std::optional<Picked> picked;
  InputFormat input_format = InputFormat::kNone;
  /// Whether the input that gave a rejection was made from a guess, and so may be illegal.
  bool fails_on_guess = false;

  Verdict verdict = Verdict::kAC;
  /// Under UC, what the verdict is if that input is legal.
  Verdict unconfirmed = Verdict::kAC;
  /// For AC, where little was tried: how little, in a few words.
  std::string reach;
  std::string reason;
  std::string failed_test;
  Grade grade;
  std::string compiler_log;
  uint64_t cases = 0;
  uint64_t planned_tests = 0;
  std::vector<TestOutcome> tests;
  std::optional<Counterexample> counterexample;
  std::vector<Diagnostic> diagnostics;
  Caveats caveats;
  std::vector<GrowthPoint> growth;
  /// The likeliest first.
  std::vector<Suspect> suspects;
  std::optional<Fix> fix;
  /// Whether `fix` knows the solution's language.
  bool is_editable = false;
  std::optional<StressOutcome> stress;
  std::optional<ProofOutcome> proof;

  /// The verdict, as it is if every input is legal.
  Verdict apparent_verdict() const { return verdict == Verdict::kUC ? unconfirmed : verdict; }
  uint64_t discarded() const;

  void note(Code about, std::string message) {
    diagnostics.push_back(Diagnostic::note(about, std::move(message)));
  }
  void add(const Explanation& explanation);
  /// Makes the verdict JE.
  void blame_judge(std::string_view cause);
  /// Records as caveats what its tests left unchecked, and withdraws whatever claim the caveats do not allow.
  /// Every outcome passes through this.
  void settle_claims(const Problem& judged);
};

/// Each is a name, and how that test was cut down.
void note_lightened(const Strings& tests, Caveats& caveats);
void note_discarded(uint64_t inputs, Caveats& caveats);

}  // namespace prejudge
