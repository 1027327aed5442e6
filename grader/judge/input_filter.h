#pragma once

#include "grader/judge/input_programs.h"
#include "testgen/text/input.h"

namespace prejudge {

/// Passes generated inputs through the problem's filter. Any number of threads may use it.
class InputFilter {
 public:
  InputFilter(const Problem& problem, InputPrograms& programs) : problem_(problem), programs_(programs) {}

  /// The input itself if the filter accepts it. Otherwise as many of its cases as `runs` more runs of the
  /// filter can show to be legal together, which may be none. Each refusal is counted in `effort`. Throws
  /// JudgeError once it is clear that the filter accepts next to nothing.
  std::optional<Input> keep_legal_cases(Input input, uint64_t runs, Effort& effort);

  /// The same test for a text of any origin.
  bool passes(const Content& text, Effort& effort);

 private:
  const Problem& problem_;
  InputPrograms& programs_;
  std::atomic<uint64_t> accepted_ = 0;
  std::atomic<uint64_t> refused_ = 0;
};

}  // namespace prejudge
