// What a command line may change about a problem. Each throws UsageError.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// `rule` is exact, tokens, ignore-case, float:TOLERANCE, or the path of a testlib checker.
void set_checker(const std::string& rule, Problem& problem);

/// `names` is INPUT,OUTPUT. Either may be empty, for the standard stream.
void set_named_files(const std::string& names, Problem& problem);

/// Why a solution cannot be given these files, if it cannot.
std::optional<std::string> fault_in(const NamedFiles& files);

/// Leaves the problem as it would be without a format that is only a guess.
void drop_guess(Problem& problem);

}  // namespace prejudge
