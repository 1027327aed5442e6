#pragma once

#include "grader/judge/session.h"
#include "testgen/expression/range.h"

namespace prejudge {

/// The whole numbers that a source spells out, in any of the supported languages: 42, 1'000, 1_000, 0x3f,
/// 1e9, and such pairs as 1e9+7, 1<<20 and 10**9.
Values numbers_written_in(std::string_view source);

/// Those in the code of the session's reference, and of `solution` unless that is null.
Values numbers_in_sources(Session& session, const Build* solution);

}  // namespace prejudge
