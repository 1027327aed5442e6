#pragma once

#include "grader/fix/fault_locator.h"
#include "grader/suite/run_tests.h"

namespace prejudge {

struct FixTrial {
  /// What the edited source has passed.
  Fix fix;
  bool holds = false;
  /// If it does not hold because of an input.
  std::optional<Failure> failure;
};

/// Puts edits that passed the search's inputs to a much harder trial, as the user would build and run them.
class FixTester {
 public:
  FixTester(const FailedSolution& failed, FaultLocator& locator);

  /// Without them, there are only the test files.
  bool has_fresh_inputs() const;
  FixTrial test(const syntax::SourceEdit& edit);

 private:
  /// How hard fresh inputs are looked for.
  struct Rigour {
    Budget nearby;
    Budget stress;
  };
  static constexpr Rigour kUsual{.nearby = {320, 400ms}, .stress = {kUnbounded, 1s}};
  static constexpr Rigour kSceptical{.nearby = {2400, 1500ms}, .stress = {kUnbounded, 2s}};

  Rigour rigour_for(const syntax::SourceEdit& edit) const;
  std::optional<Failure> try_nearby(Program& edited, const Rigour& rigour, Fix& fix);
  std::optional<Failure> try_known_failures(Program& edited);
  std::optional<Failure> try_suite(const Build& edited, Fix& fix);
  std::optional<Failure> try_stress(const Build& edited, const Rigour& rigour, Fix& fix);
  bool adds_undefined_behaviour(const Build& sanitized);
  bool had_finding(const Diagnostic& finding, const TestCase& test_case);

  const Session& session_;
  const Session& stressing_;
  const FailedSolution& failed_;
  FaultLocator& locator_;
  Suite suite_;
  size_t nearby_inputs_ = 0;
  int trials_ = 0;
};

}  // namespace prejudge
