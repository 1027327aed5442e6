// The search in formats that are wider than the guess. See InputSource::wider.
#pragma once

#include "grader/search/search.h"

namespace prejudge {

/// Of each search of budgets::kSearch's size, up to so many runs go beyond the samples.
inline constexpr uint64_t kRunsBeyondSamples = 600;

/// Takes the plan's wider formats in turn, with an equal share of `planned_runs` each. `budget` may end it
/// sooner. An input on which the reference fails, or takes long, is discarded.
Search search_beyond_samples(const Session& session, const Build& build, uint64_t seed, uint64_t planned_runs,
                             const Budget& budget);

/// Judges fresh inputs within the plan's format, and then beyond it, in rounds that grow. Run i of a seed is
/// the same input whatever the budget. For a plan with no wider format, it is search_fresh_inputs().
FreshSearch search_outward(const Session& session, const Build& build, uint64_t seed, const Budget& budget);

}  // namespace prejudge
