#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// The session with the first checker beside the solution that accepts the samples' answers and rejects
/// garbage. Where each of them fails that, its plan has a gap instead.
Session with_picked_checker(const Session& given);

/// Whether the plan's checker program gives no decision without a test's answer.
bool checker_needs_answers(const Session& session);

}  // namespace prejudge
