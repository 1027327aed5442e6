// The inputs from which a format is guessed.
#pragma once

#include "grader/judge/session.h"
#include "testgen/infer/guess.h"

namespace prejudge {

/// The smallest of `tests`, as far as `room` bytes go.
std::vector<Example> examples_from(const std::vector<TestFile>& tests, uint64_t room = kMostExampleBytes);

/// Those of a plan's tests from which its format is guessed.
inline std::vector<Example> examples_to_guess_from(const JudgePlan& plan) {
  return examples_from(plan.files, kMostExampleBytes / 4);
}

/// What the problem's generator prints in about a second.
std::vector<Example> examples_from_generator(const Session& session);

/// The one or two inputs of a generator that prints them whatever its seed. None for any other.
Strings outputs_of_repeating_generator(TestMaker& maker);

/// The tests that `paths` name: input files, or folders of tests. Throws UsageError.
std::vector<TestFile> tests_at(const std::vector<fs::path>& paths);

/// Says that the problem's format is a guess, what that covers, and how to change it.
void note_guess(const JudgePlan& plan, Caveats& caveats);

}  // namespace prejudge
