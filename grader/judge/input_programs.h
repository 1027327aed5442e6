#pragma once

#include "grader/judge/answers.h"
#include "grader/judge/helpers.h"
#include "grader/spec/problem.h"
#include "testgen/text/validate.h"

namespace prejudge {

/// Follows the message that a validator has refused a generated input.
inline constexpr std::string_view kAdviceOnValidator =
    "\nTo discard what a program refuses, name it as 'filter' within 'input'.";

/// Runs the programs that make and check a problem's inputs. One that fails throws JudgeError.
class InputPrograms {
 public:
  InputPrograms(const Problem& problem, Helpers& helpers, Answers& answers, Start start)
      : problem_(problem), helpers_(helpers), answers_(answers), start_(start) {}

  /// Against the format unless that is a guess, and then the problem's filter and validators.
  Validation validate(const Content& input, const std::map<std::string, Strings>& flags = {});
  /// Against the validators alone.
  std::optional<Violation> run_validators(const Content& input,
                                          const std::map<std::string, Strings>& flags = {});

  /// Whatever may discard a generated input: the filter, and under a guess the validators and the reference.
  std::optional<Violation> run_filter(const Content& input);
  /// For an input that keeps the format: whether the filter and the validators accept it too.
  bool accept(const Content& input) {
    return !run_filter(input) && (problem_.may_make_illegal_inputs || !run_validators(input));
  }

  /// The validators that are in no known language, and that validate() passes over.
  Strings skipped_validators() const;

  /// What the external generator prints. It gets the seed as its argument, and on standard input.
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

  const Problem& problem_;
  Helpers& helpers_;
  Answers& answers_;
  Start start_;
};

}  // namespace prejudge
