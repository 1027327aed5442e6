#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/test_outcome.h"
#include "grader/search/domain.h"

namespace prejudge {

// The result for one solution. Every report is made from it, and results/json.cpp stores it.

struct ShownDifference : Difference {
  std::vector<LinePair> around;
};

/// What one run read and wrote, as far as a report has room for it.
struct Evidence {
  /// What a runaway program printed is of no use beyond its start.
  static constexpr uint64_t kLongestRunaway = 4 * kKiB;
  static Evidence of(const Counterexample& run, uint64_t longest_runaway = kLongestRunaway);

  Verdict verdict = Verdict::kJE;
  std::string reason;
  std::string input;
  std::string expected;
  std::string actual;
  bool is_truncated = false;
  std::optional<ShownDifference> difference;
  std::optional<ShownDifference> beyond_whitespace;
  std::string stderr_text;
  std::string transcript;
  /// See Counterexample.
  Shrinking shrinking = Shrinking::kNone;
  std::string saved_as;
  std::string original_saved_as;

  // Not stored.
  std::string failing_case;
  bool has_answer = false;

  bool was_shrunk() const { return shrinking != Shrinking::kNone; }
  std::string_view input_title() const;
};

struct StressFigures {
  uint64_t seed = 0;
  uint64_t runs = 0;
  Duration elapsed{};
  uint64_t distinct_inputs = 0;
  /// Of the solution, in the search itself.
  uint64_t warm_runs = 0;
  /// Whether the same seed gives the same inputs again.
  bool can_replay = false;
};

struct ProofFigures {
  ProofScope scope;
  /// Whether every case of that scope was checked and passed.
  bool is_complete = false;
  Duration elapsed{};
};

struct SingleRun {
  /// Absent after CE or JE.
  std::optional<Evidence> run;
  /// Why the input is not legal. The solution runs on it all the same, but the reference does not.
  std::optional<std::string> invalid_input;
};

/// What was found beside a solution, where no problem was named.
struct Picked {
  Strings tests;
  std::string spec;
  std::string reference;
  std::string generator;
  std::string checker;
  std::string statement;
  /// The number of the shipped problem that the solution's name gave.
  std::string problem;

  // Not stored.
  std::string title;
};

struct SourceFile {
  std::string name;
  std::string text;
  bool is_truncated = false;
};

/// How a problem turns tests into points. Subtasks and groups are kOther, and so is a rule that is not known.
enum class Scoring { kOther, kAllOrNothing, kByTest };

/// What a batch keeps of a submission, beside its result.
struct StoredSubmission {
  /// See Submission. They are empty where they are not known.
  std::string key;
  std::string digest;
  bool fails_on_secret = true;
  /// The one that it starts in comes first.
  std::vector<SourceFile> sources;
  Scoring scoring = Scoring::kOther;
};

enum class InputFormat { kDeclared, kInferred, kNone };

struct Record {
  std::string problem;
  std::string solution;
  std::string language;
  std::string compiler;
  Limits limits;
  Strings protections;
  /// Those that were wanted and withheld.
  Strings missing_protections;
  std::optional<Picked> picked;
  std::optional<StatementSummary> statement;
  InputFormat input_format = InputFormat::kNone;

  /// Until something has been shown of the solution, the judge is at fault.
  Verdict verdict = Verdict::kJE;
  /// Whether the input that gave a rejection was made from a guess, and so may be illegal.
  bool fails_on_guess = false;
  std::string reason;
  std::string failed_test;
  Grade grade;
  std::string compiler_log;
  uint64_t cases = 0;
  uint64_t discarded = 0;
  std::vector<TestOutcome> tests;
  Caveats caveats;

  std::optional<Evidence> counterexample;
  /// Causes first, and notes last.
  std::vector<Diagnostic> diagnostics;
  std::vector<GrowthPoint> growth;
  /// The likeliest first.
  std::vector<Suspect> suspects;
  std::optional<Fix> fix;

  // What one command adds.
  std::optional<StressFigures> stress;
  std::optional<ProofFigures> proof;
  std::optional<SingleRun> single_run;
  std::optional<StoredSubmission> submission;

  // Not stored.
  /// Under UC, what the verdict is if that input is legal.
  Verdict unconfirmed = Verdict::kJE;
  /// For AC, where little was tried: how little, in a few words.
  std::string reach;
  uint64_t planned_tests = 0;
  /// Whether `fix` knows the solution's language.
  bool is_editable = false;
  /// After CE: a language with fewer rules, in which it builds.
  std::string lenient_language;

  /// The verdict, as it is if every input is legal.
  Verdict apparent_verdict() const { return verdict == Verdict::kUC ? unconfirmed : verdict; }
  /// Accepted, though something that was asked for went unchecked.
  bool is_partly_checked() const { return verdict == Verdict::kAC && caveats.leave_gaps(); }
  /// Whether its score says more than its verdict does.
  bool has_telling_score() const;
  /// Of its timed tests, and of any that timed out.
  Duration most_cpu() const;
  uint64_t most_memory() const;
  /// The one thing to say where there is room for no more.
  Diagnostic main_cause() const;
  /// Why the counterexample fails. Empty where the lines that differ, or a cause, say so already.
  std::string reason_left_to_say(const Evidence& evidence) const;

  void blame_judge(std::string_view cause);
  /// For a proof: it is complete, or else it has no AC.
  void settle_proof(const ProofScope& scope, Duration elapsed);
};

}  // namespace prejudge
