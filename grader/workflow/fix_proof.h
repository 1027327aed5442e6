#pragma once

#include "grader/fix/fault_locator.h"
#include "grader/workflow/suite_run.h"

namespace prejudge {

struct Proof {
  /// What the edited source has passed.
  Fix fix;
  bool holds = false;
  /// If it does not hold because of an input.
  std::optional<Failure> failure;
};

/// Puts edits that passed the search's inputs to a much harder trial, as the user would build and run them.
class FixProver {
 public:
  FixProver(Session& session, Session& searching, const FailedSolution& failed, FaultLocator& locator,
            unsigned jobs);

  /// Without them, there are only the test files.
  bool has_fresh_inputs() const;
  Proof prove(const syntax::SourceEdit& edit);

 private:
  /// How hard fresh inputs are looked for.
  struct Rigour {
    size_t nearby_inputs;
    Duration nearby_time;
    Duration stress_time;
  };

  Rigour rigour_for(const syntax::SourceEdit& edit) const;
  std::optional<Failure> try_nearby(Program& edited, const Rigour& rigour, Fix& fix);
  std::optional<Failure> try_known_failures(Program& edited);
  std::optional<Failure> try_suite(const Build& edited, Fix& fix);
  std::optional<Failure> try_stress(const Build& edited, const Rigour& rigour, Fix& fix);
  bool adds_undefined_behaviour(const syntax::SourceEdit& edit);
  bool had_finding(const Diagnostic& finding, const TestCase& test_case);

  Session& session_;
  Session& searching_;
  Session stressing_;
  const FailedSolution& failed_;
  FaultLocator& locator_;
  unsigned jobs_;
  Suite suite_;
  size_t nearby_inputs_ = 0;
  int proofs_ = 0;
};

}  // namespace prejudge
