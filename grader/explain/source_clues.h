// Causes that the source suggests and the failing run bears out.
#pragma once

#include "grader/explain/explanation.h"

namespace prejudge {

/// A freopen of a local file, in a run that ignored the stream that it replaces.
std::optional<Diagnostic> find_freopen(const Build& build, const Failure& failure);

/// A value of the input that a C or C++ source reads into too narrow a variable, at the line that reads it.
std::optional<Diagnostic> find_narrow_read(const Format& format, const std::string& source,
                                           const Content& input);

/// A smallest failing input that sits right on the edge of a number type that the source uses. The source
/// comes without its comments.
std::optional<Diagnostic> find_type_edge(const Format& format, const std::string& source,
                                         const Content& input);

}  // namespace prejudge
