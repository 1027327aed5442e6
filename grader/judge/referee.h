#pragma once

#include "grader/exec/inherited_limits.h"
#include "grader/judge/decide.h"
#include "grader/judge/test_maker.h"

namespace prejudge {

/// What a fresh process has shown. A warm run gives only a Hint: see oracle.h.
struct Failure {
  TestCase test_case;
  Judgement judgement;
};

/// Why a reference cannot be trusted.
struct ReferenceFault {
  std::string message;
  /// Its answer to a sample differs from the sample's own, and no checker has said that it is wrong.
  bool may_be_other_answer = false;
};

/// A JudgeError with that fault.
struct ReferenceFailed : JudgeError {
  explicit ReferenceFailed(const ReferenceFault& fault)
      : JudgeError(fault.message), may_be_other_answer(fault.may_be_other_answer) {}

  bool may_be_other_answer;
};

/// Whether a run is traced to find a stack overflow, and a dialogue recorded. Both cost time.
enum class Inspection { kOff, kOn };

/// Runs a solution as a fresh process, with the problem's checker or interactor. A fault in one of those
/// throws JudgeError. Any number of threads may use it.
class Referee {
 public:
  Referee(const JudgePlan& plan, Helpers& helpers) : Referee(plan, helpers, Start::kCold) {}

  const JudgePlan& plan() const { return plan_; }

  Judgement judge_once(Program& solution, const TestCase& test_case, const Limits& limits,
                       Inspection inspection = Inspection::kOff);
  /// Under inspection, and with the machine to itself.
  Judgement judge_alone(Program& solution, const TestCase& test_case);
  /// Makes sure of a `first` run under the full limits. A time-out is repeated alone. A segmentation fault
  /// and a failed dialogue are repeated under inspection.
  Judgement follow_up(Program& solution, const TestCase& test_case, Judgement first);
  /// The same for cases that need not keep the limits together: a time-out is not repeated.
  Judgement follow_up_piece(Program& solution, const TestCase& test_case, const Limits& limits,
                            Judgement first);
  /// One run and its follow-up.
  Judgement judge(Program& solution, const TestCase& test_case);

  /// Whether the reference repeats its answer. One that does not blames nobody.
  bool is_answer_steady(const TestCase& test_case);
  /// Nothing where there is neither an answer nor a checker program, and under Checker::none().
  std::optional<Comparison> compare(const TestCase& test_case, const Content& output);
  /// What is wrong with a reference's `answer` to the sample of that `name`, if anything.
  std::optional<ReferenceFault> dispute(const TestCase& sample, const std::string& name,
                                        const Reference& reference, const Content& answer);
  /// Throws JudgeError unless the reference solves `sample`.
  void check_reference(const TestCase& sample, const std::string& name);

  TestMaker maker;

 private:
  /// Only the oracle has a referee whose programs are warm.
  friend class Oracle;
  Referee(const JudgePlan& plan, Helpers& helpers, Start start)
      : maker(plan, helpers, start), plan_(plan), helpers_(helpers), start_(start) {}

  Content adapt_ties(const TieRule& rule, const TestCase& test_case, const std::string& output);
  const Checker& checker_of(const TestCase& test_case) const {
    return test_case.checker ? *test_case.checker : plan_.checker;
  }
  Judgement judge_started(Program& solution, const TestCase& test_case, const Limits& limits,
                          Inspection inspection, Start start, const Strings& arguments = {});
  Judgement judge_dialogue(const Guest& solution, const TestCase& test_case, const RunLimits& limits);
  void discard_if_unsteady(const TestCase& test_case, Judgement& judgement);
  std::optional<Judgement> find_endless_recursion(Program& solution, const TestCase& test_case,
                                                  const RunResult& first);

  const JudgePlan& plan_;
  Helpers& helpers_;
  Start start_;
  InheritedLimits inherited_ = InheritedLimits::of_this_process();
};

}  // namespace prejudge
