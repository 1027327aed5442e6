#pragma once

#include "grader/judge/session.h"

namespace prejudge {

/// For an input that may be illegal. Nothing if the filter or a validator refuses it, or the reference fails
/// on it. It has no answer where there is no reference, or that needs more than `timeout`.
std::optional<TestCase> answer_doubtful(const Session& session, const Input& input, Duration timeout);

/// The wait for the reference on a small input: a few times what it takes on the `usual` one.
Duration brief_reference_wait(const Session& session, const Content& usual);

}  // namespace prejudge
