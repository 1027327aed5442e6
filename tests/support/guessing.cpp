#include "tests/support/guessing.h"

#include "testgen/generate/generator.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/text/validate.h"
#include "tests/support/folders.h"

namespace prejudge::testing {

Yaml common_formats() {
  return Yaml::load(in_checkout("tests/fixtures/common-formats.yaml"));
}

std::vector<Example> draw_samples(const Format& truth, uint64_t seed) {
  constexpr std::array<uint64_t, 3> kSizes{5, 3, 8};
  constexpr std::array<uint64_t, 3> kMagnitudes{10, 10, 100};
  constexpr int kMostAttempts = 200;
  Generator generator(truth);
  Random random(seed);
  std::vector<Example> samples;
  for (size_t i = 0; i < kSizes.size(); ++i) {
    const uint64_t cases = std::min<uint64_t>(truth.cases.most, 2 + random.below(3));
    InputBuilder builder(truth);
    Case values;
    for (int attempt = 0; builder.cases() < cases; ++attempt) {
      const Style style{.size_cap = kSizes[i], .magnitude_cap = kMagnitudes[i]};
      // A statement's samples are not all trivial.
      const uint64_t least_values =
          std::min(truth.heaviest_case, i == 1 || attempt > kMostAttempts ? 1 : kSizes[i]);
      if (generator.generate(style, random, values) && values.size() >= least_values) builder.add(values);
    }
    std::string answer;
    for (uint64_t line = 0; line < cases; ++line) answer += "0\n";
    samples.push_back({Content(builder.finish().text), Content(answer)});
  }
  return samples;
}

std::optional<std::string> fault_of_guess(const Format& truth, const std::vector<Example>& samples,
                                          uint64_t inputs) {
  const std::optional<Guess> guess = guess_format(samples);
  if (!guess) return "no guess";
  const StressInputs search(guess->format, {}, 1);
  std::set<std::string> fresh;
  for (uint64_t index = 0; index < inputs; ++index) {
    const std::optional<Input> input = search.make(index);
    if (!input) continue;
    if (const std::optional<Violation> violation = validate(truth, Content(input->text)).violation)
      return fmt::format("{}makes an illegal input, {}:\n{}", guess->yaml, describe(*violation), input->text);
    fresh.insert(input->text);
  }
  for (const Example& sample : samples) fresh.erase(sample.input.text());
  return fresh.empty() ? std::optional(guess->yaml + "makes no new input") : std::nullopt;
}

}  // namespace prejudge::testing
