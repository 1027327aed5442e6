#pragma once

#include "grader/judge/grading.h"
#include "grader/judge/referee.h"

namespace prejudge {

/// The tally of a solution's runs on one test.
struct TestOutcome {
  std::string name;
  Verdict verdict = Verdict::kAC;
  /// If not, its cases need only keep the limits one by one.
  bool is_timed = true;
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
  /// Whether only some of its cases were run.
  bool cut_short = false;
  /// Whether any run was made, and whether the output of any was checked. An input may hold no case.
  bool was_run = false;
  bool was_checked = false;
  bool left_output_unread = false;
  /// See TestCase.
  bool is_given = false;

  Duration total_cpu{};
  /// Of its last run.
  Award award;
  std::string feedback;
  /// See Judgement.
  std::optional<uint64_t> misspaced_line;

  Mark mark() const {
    return {name, verdict, award, verdict == Verdict::kAC && (unchecked > 0 || left_output_unread)};
  }
  void merge(const TestOutcome& later);
  static TestOutcome of(const TestCase& test_case, const Judgement& judgement);
};

/// The runs on one test case, or on one test.
struct TestRun {
  TestOutcome tally;
  std::optional<Failure> failure;

  static TestRun of(const TestCase& test_case, Judgement judgement);
  void merge(TestRun later);
};

/// All the runs that a verdict rests on. Each stage before the verdict adds to it.
struct TestResults {
  std::vector<TestOutcome> tests;
  uint64_t planned = 0;
  /// The one that the verdict is to be of.
  std::optional<Failure> failure;
  std::string failed_test;
  /// Of a problem with subtasks or groups.
  Grade grade;
  Caveats caveats;
  /// Of the input that failed last time. It counts for no score, as it comes from the cache.
  std::optional<TestOutcome> replay;
};

}  // namespace prejudge
