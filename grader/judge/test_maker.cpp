#include "grader/judge/test_maker.h"

namespace prejudge {

std::optional<TestCase> TestMaker::prepare(const Input& input, std::optional<Duration> timeout) {
  const Content text(input.text);
  if (!inputs.accept(text)) return std::nullopt;
  return answers.attach(text, input.cases, timeout);
}

std::optional<Input> TestMaker::generate_input(uint64_t seed) {
  const Content text = inputs.run_generator(seed);
  if (text.size() == 0) return std::nullopt;
  const InputSource& source = plan_.inputs;
  Validation validation =
      source.has_declared_format() ? validate(*source.format, text) : Validation{.cases = 1};
  Effort unused;
  if (!validation.violation && !filter.passes(text, unused)) return std::nullopt;
  if (!validation.violation) validation.violation = inputs.run_validators(text);
  if (validation.violation) {
    throw JudgeError("the generator {}, with seed {}, made an invalid input: {}",
                     source.generator->filename(), seed, describe(*validation.violation));
  }
  return Input{text.text(), validation.cases};
}

std::optional<TestCase> TestMaker::generate(uint64_t seed, std::optional<Duration> timeout) {
  std::optional<Input> input = generate_input(seed);
  if (!input) return std::nullopt;
  TestCase test_case = answers.attach(std::move(*input), timeout);
  test_case.generator_seed = seed;
  return test_case;
}

}  // namespace prejudge
