#pragma once

#include "grader/judge/answers.h"
#include "grader/judge/decide.h"
#include "grader/judge/input_filter.h"

namespace prejudge {

struct Failure {
  TestCase test_case;
  Judgement judgement;
};

/// Whether a run is traced to find a stack overflow, and a dialogue recorded. Both cost time.
enum class Inspection { kOff, kOn };

/// Runs a solution, and the problem's checker or interactor. A fault in one of those throws JudgeError.
/// Any number of threads may use it.
class Referee {
 public:
  /// `start` is for the problem's own programs, and for probe().
  Referee(const Problem& problem, Helpers& helpers, Start start = Start::kCold)
      : answers(problem, helpers, start),
        inputs(problem, helpers, answers, start),
        filter(problem, inputs),
        problem_(problem),
        helpers_(helpers),
        start_(start) {}

  const Problem& problem() const { return problem_; }
  Start start() const { return start_; }

  /// Judges with care: a time-out is repeated alone, a segmentation fault is repeated under
  /// inspection, and a failed dialogue is repeated for its transcript.
  Judgement judge(Program& solution, const TestCase& test_case);

  /// The same from the result of the first run on.
  Judgement follow_up(Program& solution, const TestCase& test_case, Judgement first);

  /// The same for cases that need not keep the limits together: a time-out is not repeated.
  Judgement follow_up_piece(Program& solution, const TestCase& test_case, const Limits& limits,
                            Judgement first);

  /// One run that may be warm, for searches that confirm their result afterwards.
  Judgement probe(Program& solution, const TestCase& test_case, const Limits& limits,
                  const Strings& arguments = {});

  /// One run of a fresh process.
  Judgement judge_once(Program& solution, const TestCase& test_case, const Limits& limits,
                       Inspection inspection = Inspection::kOff);

  /// Makes `judgement` count for nothing if it blames the solution by an answer that the reference does not
  /// repeat. Every follow-up does this, and once the reference has wavered, every run.
  void discard_if_unsteady(const TestCase& test_case, Judgement& judgement);

  /// Nothing where there is neither an answer nor a checker program.
  std::optional<Comparison> compare(const TestCase& test_case, const Content& output);

  /// What is wrong with the reference's `answer` to `sample`, if anything.
  std::optional<std::string> dispute(const TestCase& sample, const std::string& name, const Content& answer);
  /// Throws JudgeError unless the reference solves `sample`.
  void check_reference(const TestCase& sample, const std::string& name);

  /// A valid input from the external generator. Nothing if it is empty, or the filter refuses it.
  std::optional<TestCase> generate(uint64_t seed, std::optional<Duration> timeout = std::nullopt);
  std::optional<TestCase> generate_unanswered(uint64_t seed);

  Answers answers;
  InputPrograms inputs;
  InputFilter filter;

 private:
  const Checker& checker_of(const TestCase& test_case) const {
    return test_case.checker ? *test_case.checker : problem_.checker;
  }
  Judgement judge_started(Program& solution, const TestCase& test_case, const Limits& limits,
                          Inspection inspection, Start start, const Strings& arguments = {});
  Judgement judge_dialogue(const Guest& solution, const TestCase& test_case, const RunLimits& limits);

  const Problem& problem_;
  Helpers& helpers_;
  Start start_;
  InheritedLimits inherited_ = InheritedLimits::of_this_process();
};

}  // namespace prejudge
