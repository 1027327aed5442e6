// Any text is refused, or is a spec whose small cases read back as they were made.
#include "grader/spec/readers.h"
#include "testgen/generate/generator.h"
#include "testgen/text/input.h"
#include "testgen/text/validate.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data,
                                      size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace prejudge;
  try {
    ProblemSpec problem{.folder = "/nonexistent"};
    read_native_spec(Yaml::parse({data, size}, "problem.yaml"), false, problem);
    if (!problem.format || problem.format->cases.least > 100) return 0;
    Random random(size);
    Case values;
    if (!Generator(*problem.format).generate({.size_cap = 5}, random, values) || values.size() > 1000)
      return 0;
    const std::optional<Input> input = make_input(*problem.format, {&values, 1});
    if (!input || input->cases == 0) return 0;
    const std::optional<std::vector<Case>> cases = read_cases(*problem.format, Content(input->text));
    if (!cases || cases->front() != values) std::abort();
  } catch (const UsageError&) {
    return 0;
  }
  return 0;
}
