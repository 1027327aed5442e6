#pragma once

#include "grader/judge/input_programs.h"

namespace prejudge {

/// Turns inputs into test cases, with the problem's own programs. One of those that fails throws JudgeError.
/// Any number of threads may use it.
class TestMaker {
 public:
  TestMaker(const JudgePlan& plan, Helpers& helpers, Start start)
      : answers(plan, plan.reference, helpers, start),
        inputs(plan, helpers, answers, start),
        filter(plan, inputs),
        plan_(plan) {}

  /// An input that keeps the format, with its answer. Nothing if a filter or a validator refuses it.
  std::optional<TestCase> prepare(const Input& input, std::optional<Duration> timeout = std::nullopt);
  /// A valid input from the external generator. Nothing if it is empty, or the filter refuses it.
  std::optional<TestCase> generate(uint64_t seed, std::optional<Duration> timeout = std::nullopt);
  std::optional<Input> generate_input(uint64_t seed);

  Answers answers;
  InputPrograms inputs;
  InputFilter filter;

 private:
  const JudgePlan& plan_;
};

/// The seed of a search's run, small enough for a generator that reads it into an int.
inline uint64_t generator_seed(uint64_t seed, uint64_t run) {
  return (seed + run) % INT32_MAX;
}

}  // namespace prejudge
