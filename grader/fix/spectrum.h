#pragma once

#include "grader/fix/observed_runs.h"

namespace prejudge {

/// How one statement figures in the traces.
struct Spectrum {
  /// The traced runs that reached it, and all traced runs.
  size_t failing = 0;
  size_t passing = 0;
  size_t all_failing = 0;
  size_t all_passing = 0;
  /// Whether the counterexample's run may depend on it, so that an edit here could mend that.
  bool matters = false;

  /// Ochiai's measure, as if failing and passing runs were equally many. It is 1 for a statement that all
  /// failing runs reach and no others, and 0.71 for one that every run reaches.
  double suspicion() const;
};

/// By statement. A declaration that does not run itself is reached by whatever names it.
std::vector<Spectrum> measure_spectra(const syntax::Outline& outline, const ObservedRuns& runs);

}  // namespace prejudge
