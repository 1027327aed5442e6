// Each kind of evidence for a cause. causes.cpp puts them in order.
#pragma once

#include "common/diagnostic.h"
#include "grader/explain/explanation.h"
#include "grader/judge/session.h"
#include "grader/toolchain/language.h"

namespace prejudge {

// Reads what a sanitizer or a runtime printed about a crash.

/// `source` is the name under which the solution was built. A finding has its first line in that file.
std::optional<Diagnostic> read_sanitizer_report(const std::string& report, const std::string& source);

/// The uncaught exception, by the language's patterns, with its innermost line in `source`.
std::optional<Diagnostic> read_exception(const std::string& text, const Language& language,
                                         const std::string& source);

// Causes that the source suggests and the failing run bears out.

/// A freopen of a local file, in a run that ignored the stream that it replaces.
std::optional<Diagnostic> find_freopen(const Build& build, const Failure& failure);

/// A value of the input that a C or C++ source reads into too narrow a variable, at the line that reads it.
std::optional<Diagnostic> find_narrow_read(const Format& format, const std::string& source,
                                           const Content& input);

/// A smallest failing input that sits right on the edge of a number type that the source uses. The source
/// comes without its comments.
std::optional<Diagnostic> find_type_edge(const Format& format, const std::string& source,
                                         const Content& input);

/// Names the `--checker` that would accept the output of each of `failures`, if they are wrong only by
/// spacing, letter case or rounding.
std::optional<Diagnostic> find_accepting_checker(const Checker& in_use, const std::vector<Failure>& failures);

// Causes that only further runs can establish.

/// Swapped fields or a constant offset, if `failures` and the failures on further inputs are many, and all
/// agree.
std::optional<Diagnostic> survey_numbers(const Session& session, Program& solution,
                                         const std::vector<Failure>& failures);

/// That the last case of a failing input passes alone, and so do those before it.
std::optional<Diagnostic> try_cases_apart(const Session& session, Program& solution, const TestCase& failing);

/// Adds every cause of `smallest` for which there is evidence, the earliest in the chain of events first.
/// `original` is the failure before shrinking. `sanitized` may be null.
void add_causes(const Session& session, const Build& build, Program* sanitized,
                const Counterexample& smallest, const Failure& original, Explanation& explanation);

// What the time of a solution that is too slow grows with. `cases` are those of the input that took too long.

/// Times it on more and more of the smallest case. True, with a cause, if so many would take much of the
/// limit however small they were.
bool measure_growth_with_cases(const Session& session, Program& solution, uint64_t cases,
                               Explanation& explanation);

/// Times it on single cases of growing size, in the shape of `slow` where that is known, and says how fast
/// the time grows. Where even the largest is quick, it says that instead.
void measure_growth_with_size(const Session& session, Program& solution, const TestCase& slow,
                              Explanation& explanation);

}  // namespace prejudge
