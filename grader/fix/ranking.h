#pragma once

#include "grader/fix/edit_search.h"
#include "grader/fix/spectrum.h"

namespace prejudge {

struct LineEvidence {
  const syntax::Outline& outline;
  /// By statement.
  const std::vector<Spectrum>& spectra;
  std::span<const TriedEdit> effects;
  /// The edit that was proved, if any.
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
