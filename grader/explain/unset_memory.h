#pragma once

#include "common/diagnostic.h"
#include "grader/judge/session.h"

namespace prejudge {

/// Shows that a C or C++ program's output depends on memory that it has given no value, by filling that
/// memory in two ways. What lies there otherwise differs from machine to machine, and this evidence does not.
class UnsetMemory {
 public:
  UnsetMemory(const Session& session, const Build& build) : session_(session), build_(build) {}

  /// A warning, for an input that the plain run passed in `cpu`.
  std::optional<Diagnostic> explain_pass(const TestCase& test_case, Duration cpu);

  /// A cause.
  std::optional<Diagnostic> explain_failure(const Failure& failure);

 private:
  Judgement run(Fill fill, const TestCase& test_case, Duration cpu);
  bool passes_with_pattern(const TestCase& test_case, Duration cpu);
  std::optional<Diagnostic> compare_fills(const TestCase& test_case, Duration cpu);

  const Session& session_;
  const Build& build_;
  std::map<Fill, std::shared_ptr<Program>> programs_;
};

}  // namespace prejudge
