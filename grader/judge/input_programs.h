#pragma once

#include "common/content.h"
#include "grader/judge/answers.h"
#include "grader/judge/helpers.h"
#include "testgen/format/case.h"
#include "testgen/text/input.h"
#include "testgen/text/validate.h"

namespace prejudge {

/// Follows the message that a validator has refused a generated input.
inline constexpr std::string_view kAdviceOnValidator =
    "\nTo discard what a program refuses, name it as 'filter' within 'input'.";

/// Runs the programs that make and check a problem's inputs. One that fails throws JudgeError.
class InputPrograms {
 public:
  InputPrograms(const JudgePlan& plan, Helpers& helpers, Answers& answers, Start start)
      : plan_(plan), helpers_(helpers), answers_(answers), start_(start) {}

  /// Against the format unless that is a guess, and then the problem's filter and validators.
  Validation validate(const Content& input, const std::map<std::string, Strings>& flags = {});
  /// Against the validators alone.
  std::optional<Violation> run_validators(const Content& input,
                                          const std::map<std::string, Strings>& flags = {});

  /// Whatever may discard a generated input: the filter, and under a guess the validators and the reference.
  std::optional<Violation> run_filter(const Content& input);
  /// For an input that keeps the format: whether the filter and the validators accept it too.
  bool accept(const Content& input) {
    return !run_filter(input) && (plan_.inputs.is_guessed() || !run_validators(input));
  }

  /// The validators that are in no known language, and that validate() passes over.
  Strings skipped_validators() const;

  void note_skipped_validators(Caveats& caveats) const;
  bool has_working_validator() const { return plan_.spec.validators.size() > skipped_validators().size(); }

  /// What the external generator prints. It gets the seed among its arguments, and on standard input.
  Content run_generator(uint64_t seed);

 private:
  struct Opinion {
    std::optional<Violation> violation;
    /// Whether it comes from a fresh process that took long.
    bool is_worth_caching;
  };
  Opinion ask(const fs::path& path, std::string_view role, const Content& input, const Strings& arguments);
  std::optional<Violation> ask_filter(const Content& input);
  Content ask_generator(uint64_t seed);
  bool is_skipped(const fs::path& validator) const;

  const JudgePlan& plan_;
  Helpers& helpers_;
  Answers& answers_;
  Start start_;
};

/// Passes generated inputs through the problem's filter. Any number of threads may use it.
class InputFilter {
 public:
  InputFilter(const JudgePlan& plan, InputPrograms& programs) : plan_(plan), programs_(programs) {}

  /// The input itself if the filter accepts it. Otherwise as many of its cases as `runs` more runs of the
  /// filter can show to be legal together, which may be none. Each refusal is counted in `effort`. Throws
  /// JudgeError once it is clear that the filter accepts next to nothing.
  std::optional<Input> keep_legal_cases(Input input, uint64_t runs, Effort& effort);

  /// The same test for a text of any origin.
  bool passes(const Content& text, Effort& effort);

 private:
  const JudgePlan& plan_;
  InputPrograms& programs_;
  std::atomic<uint64_t> accepted_ = 0;
  std::atomic<uint64_t> refused_ = 0;
};

/// Counts the different cases in some inputs. Nine words make many inputs, and say no more than nine tests.
class DistinctCases {
 public:
  /// It stops counting there.
  static constexpr uint64_t kMany = 50;

  explicit DistinctCases(const Format* format) : format_(format) {}

  void add(const Content& input);
  uint64_t count() const { return cases_.size() + wholes_.size(); }

 private:
  /// May be null.
  const Format* format_;
  std::set<Case> cases_;
  /// Hashes of the inputs that are not read as cases.
  std::set<std::string> wholes_;
};

}  // namespace prejudge
