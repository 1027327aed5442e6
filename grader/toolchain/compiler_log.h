#pragma once

#include "common/diagnostic.h"
#include "grader/toolchain/sources.h"

namespace prejudge {

/// The warnings that the language's rules pick out as able to change a verdict.
std::vector<Diagnostic> find_warnings(const std::string& log, const Language& language,
                                      const Sources& sources);

/// The first error, and the likely reason where the compiler's own words would not tell it.
std::vector<Diagnostic> find_errors(const std::string& log, const Language& language, const Sources& sources);

}  // namespace prejudge
