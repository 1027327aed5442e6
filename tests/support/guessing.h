// Holds a guess against the format that its samples came from.
#pragma once

#include "common/yaml.h"
#include "testgen/infer/guess.h"

namespace prejudge::testing {

/// By name, as in tests/fixtures/common-formats.yaml.
Yaml common_formats();

/// Three inputs such as a statement shows: sizes up to 8, values up to 100, and up to 4 cases. Each answer
/// has a line for each case.
std::vector<Example> draw_samples(const Format& truth, uint64_t seed);

/// What is wrong with the guess from `samples`: that there is none, that it makes nothing but those samples,
/// or an input among `inputs` of a search that `truth` refuses.
std::optional<std::string> fault_of_guess(const Format& truth, const std::vector<Example>& samples,
                                          uint64_t inputs);

}  // namespace prejudge::testing
