#pragma once

#include "grader/judge/decide.h"
#include "grader/toolchain/toolchain.h"
#include "testgen/input.h"
#include "testgen/validate.h"

namespace prejudge {

/// One input file, and what a solution's output on it is held against.
struct Challenge {
  Content input;
  /// Absent where the reference could not give one. The run is then held to the limits only.
  std::optional<Content> answer;
  uint64_t cases = 1;
  /// In place of the problem's.
  std::shared_ptr<const Checker> checker;
};

/// Runs a problem's programs: the solution, and the reference, checker, interactor, generator and
/// validators, which it builds when first needed. A fault in any of those throws JudgeError.
/// Any number of threads may use it.
class Referee {
 public:
  Referee(const Problem& problem, Toolchain& toolchain) : problem_(problem), toolchain_(toolchain) {}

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

  /// Throws JudgeError unless the reference solves `sample`.
  void check_reference(const Challenge& sample, const std::string& name);

  /// Against the format, and then the problem's validators.
  Validation validate(const Content& input, const std::map<std::string, Strings>& flags = {});
  /// Against the validators alone.
  std::optional<Violation> run_validators(const Content& input,
                                          const std::map<std::string, Strings>& flags = {});

  /// A valid input from the external generator.
  Challenge generate(uint64_t seed, std::optional<Duration> patience = std::nullopt);

 private:
  struct BuiltOnce {
    std::mutex mutex;
    std::shared_ptr<Program> program;
  };

  Program& helper(const fs::path& path, std::string_view role);
  std::optional<Content> run_reference(const Content& input, Duration patience);
  Comparison compare(const Challenge& challenge, const Content& output);

  const Problem& problem_;
  Toolchain& toolchain_;
  std::mutex mutex_;
  std::map<std::string, BuiltOnce> helpers_;
};

}  // namespace prejudge
