#pragma once

#include "grader/edits/source_edit.h"
#include "grader/syntax/outline.h"

namespace prejudge::syntax {

/// The start of a failing run's texts.
struct Symptom {
  std::string input;
  std::string expected;
  std::string actual;
};

/// Every small edit of those statements, each once. Some will not compile.
std::vector<SourceEdit> propose_edits(const Outline& outline, const std::vector<size_t>& statements,
                                      const Symptom& symptom);

}  // namespace prejudge::syntax
