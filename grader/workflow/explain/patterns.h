// Kinds of mistake that can be recognised without knowing the problem.
#pragma once

#include "grader/workflow/outcome.h"

namespace prejudge {

/// A difference of whitespace, case or punctuation, a prompt, or a last line too many or too few.
std::optional<std::string> recognise_text_difference(const std::string& expected, const std::string& actual);

/// Two fields swapped, or numbers off by a constant, on every line that differs.
std::optional<std::string> recognise_number_difference(const std::string& expected,
                                                       const std::string& actual);

/// Those, and what the source and the input give away. `original` is the failure before shrinking.
std::vector<Diagnostic> recognise_patterns(const Problem& problem, const Build& build,
                                           const Counterexample& smallest, const Failure& original);

}  // namespace prejudge
