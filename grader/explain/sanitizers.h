// Runs under the sanitizers.
#pragma once

#include "grader/explain/explanation.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Null for a language without sanitizers, or where they are not installed.
std::shared_ptr<Program> build_with_sanitizers(const Session& session, const Build& build);

/// Adds the first sanitizer finding on the failing input, or else the uncaught exception, with its line.
void add_crash_cause(const Session& session, const Build& build, Program* sanitized, const Failure& failure,
                     Explanation& explanation);

/// The first finding of a short run, if there is one.
std::optional<Diagnostic> find_with_sanitizers(const Session& session, Program& sanitized, const Build& build,
                                               const TestCase& test_case);

/// A short input with the same finding as `input`, if the plan's format leads to one in a moment.
std::optional<std::string> shrink_finding(const Session& session, Program& sanitized, const Build& build,
                                          const Content& input, const Diagnostic& finding);

struct NamedInputs {
  Strings names;
  /// By the index of a name.
  std::function<std::vector<TestCase>(size_t)> inputs_of;

  static NamedInputs one(std::string name, const TestCase& test_case) {
    return {{std::move(name)}, [test_case](size_t /*test*/) { return std::vector{test_case}; }};
  }
};

/// Runs tests that have passed under the sanitizers, and adds the first finding as a warning.
void sanitize_tests(const Session& session, const Build& build, const NamedInputs& tests,
                    Explanation& explanation);

/// One run that nobody asked for: a finding as a warning, and otherwise not a word. `name` says which input
/// it is.
std::optional<Diagnostic> sanitize_briefly(const Session& session, const Build& build,
                                           const TestCase& test_case, std::string_view name);

}  // namespace prejudge
