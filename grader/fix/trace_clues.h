// Causes that one trace shows.
#pragma once

#include "common/diagnostic.h"
#include "grader/fix/trace.h"

namespace prejudge {

/// For a run that was stopped: the loop that it had entered long before, and never left.
std::optional<Diagnostic> find_spinning_loop(const syntax::Outline& outline, const Trace& trace);

/// A local number of C or C++ that has no first value, where the first statement to name it reads it.
std::optional<Diagnostic> find_uninitialised_read(const syntax::Outline& outline, const Trace& trace);

}  // namespace prejudge
