// guess_formats DRAWS [FORMATS.yaml]: how often a guess from three samples makes legal inputs alone.
#include "testgen/generate/generator.h"
#include "tests/support/guessing.h"

int main(int count, char** arguments) {
  using namespace prejudge;
  constexpr uint64_t kFirstSeed = 1000;
  constexpr uint64_t kInputs = 1000;
  const uint64_t draws = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 1;
  const Yaml formats = count > 2 ? Yaml::load(arguments[2]) : prejudge::testing::common_formats();
  uint64_t right = 0;
  for (const Yaml& entry : formats.entries()) {
    const Format truth = read_workable_format(entry);
    uint64_t own = 0;
    for (uint64_t seed = kFirstSeed; seed < kFirstSeed + draws; ++seed) {
      const std::vector<Example> samples = prejudge::testing::draw_samples(truth, seed);
      const std::optional<std::string> fault = prejudge::testing::fault_of_guess(truth, samples, kInputs);
      if (!fault) ++own;
      if (!fault) continue;
      fmt::print(stderr, "== {}, from\n", entry.key());
      for (const Example& sample : samples) fmt::print(stderr, "{}--\n", sample.input.text());
      fmt::print(stderr, "{}\n", *fault);
    }
    fmt::print("{:>3} of {}  {}\n", own, draws, entry.key());
    right += own;
  }
  fmt::print("{} of {} guesses make legal inputs alone\n", right, draws * formats.entries().size());
}
