#pragma once

#include "grader/fix/edit_search.h"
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

struct LineEvidence {
  const syntax::Outline& outline;
  /// By statement.
  const std::vector<Spectrum>& spectra;
  std::span<const TriedEdit> effects;
  /// The edit that passed its trial, if any.
  const syntax::SourceEdit* fix = nullptr;
  /// Those that a cause names already.
  std::set<uint64_t> cause_lines;
  /// Whether it is likelier the printing that is wrong than the computing.
  bool is_output_at_fault = false;
};

enum class Leads {
  /// Only lines that stand out.
  kStrong,
  /// Also those that some evidence points to.
  kAny,
};

/// At most three, the likeliest first.
std::vector<Suspect> rank_suspects(const LineEvidence& evidence, Leads leads);

}  // namespace prejudge
