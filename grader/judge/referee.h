#pragma once

#include "grader/judge/decide.h"
#include "grader/judge/time_outs.h"
#include "grader/toolchain/toolchain.h"
#include "testgen/input.h"
#include "testgen/validate.h"

namespace prejudge {

/// One input file, and what a solution's output on it is held against.
struct Challenge {
  Content input;
  /// Absent where the reference could not give one. Only a checker that needs none can then check the output.
  std::optional<Content> answer;
  uint64_t cases = 1;
  /// In place of the problem's.
  std::shared_ptr<const Checker> checker;
  /// For a run whose output is of no interest.
  bool limits_only = false;
};

/// Runs a problem's programs: the solution, and the reference, checker, interactor, generator and
/// validators, which it builds when first needed. A fault in any of those throws JudgeError.
/// Any number of threads may use it.
class Referee {
 public:
  Referee(const Problem& problem, Toolchain& toolchain)
      : problem_(problem), toolchain_(toolchain), time_outs_(toolchain.cache()) {}

  const Problem& problem() const { return problem_; }

  /// Judges with care: a time-out is repeated alone, a segmentation fault is repeated under
  /// inspection, and a failed dialogue is repeated for its transcript.
  Judgement judge(Program& solution, const Challenge& challenge);

  /// One run under `limits`, for searches that confirm their result afterwards.
  Judgement judge_once(Program& solution, const Challenge& challenge, const Limits& limits,
                       bool inspect = false);

  /// Pairs an input with the reference's answer. A reference that needs more than `patience` (by
  /// default, twice the time limit) or than its memory leaves the answer absent.
  Challenge answer(Content input, uint64_t cases, std::optional<Duration> patience = std::nullopt);
  Challenge answer(Input input, std::optional<Duration> patience = std::nullopt) {
    return answer(Content(std::move(input.text)), input.cases, patience);
  }

  /// Nothing where there is no answer and the checker needs one.
  std::optional<Comparison> compare(const Challenge& challenge, const Content& output);

  /// Throws JudgeError unless the reference solves `sample`.
  void check_reference(const Challenge& sample, const std::string& name);

  /// Against the format, and then the problem's validators.
  Validation validate(const Content& input, const std::map<std::string, Strings>& flags = {});
  /// Against the validators alone.
  std::optional<Violation> run_validators(const Content& input,
                                          const std::map<std::string, Strings>& flags = {});

  /// The validators that are in no known language, and that validate() passes over.
  Strings skipped_validators() const;

  /// What the external generator prints.
  Content run_generator(uint64_t seed);
  /// A valid input from the external generator.
  Challenge generate(uint64_t seed, std::optional<Duration> patience = std::nullopt);

 private:
  struct BuiltOnce {
    std::mutex mutex;
    std::shared_ptr<Program> program;
  };

  Program& helper(const fs::path& path, std::string_view role);
  const Checker& checker_of(const Challenge& challenge) const {
    return challenge.checker ? *challenge.checker : problem_.checker;
  }
  bool is_skipped(const fs::path& validator) const;
  std::optional<Content> run_reference(const Content& input, std::optional<Duration> patience);
  std::optional<Content> answer_from_dialogue(const Content& input, Duration patience);
  Judgement judge_dialogue(Program& solution, const Challenge& challenge, const RunRequest& request,
                           const RunLimits& limits);
  Duration usual_patience() const { return std::max<Duration>(2 * problem_.limits.time, 2s); }

  const Problem& problem_;
  Toolchain& toolchain_;
  TimeOuts time_outs_;
  InheritedLimits inherited_ = InheritedLimits::of_this_process();
  std::mutex mutex_;
  std::map<std::string, BuiltOnce> helpers_;
};

}  // namespace prejudge
