// The formats that go beyond a guess from samples.
#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// Nearest first, and each within the bounds of --where. `guess` is the plan's format without those. There
/// are none unless it is just what the plan's tests give: one that the user has edited has the user's bounds.
std::vector<WiderFormat> plan_wider_formats(const Session& session, const JudgePlan& plan,
                                            const Format& guess, const fs::path& solution);

/// For an input that only a wider format allows: one that breaks no more of the samples' rules than it does.
/// Null for any other input.
std::shared_ptr<const Format> find_format_admitting(const Session& session, const Content& input);

}  // namespace prejudge
