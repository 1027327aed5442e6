#pragma once

#include "common/caveats.h"

namespace prejudge {

/// Adds `checker-needed`: that the problem probably has several right answers, what to do about it, and after
/// an empty line a checker in Python to start from. `evidence` is as in "the statement says so".
void advise_on_checker(std::string_view evidence, const fs::path& solution, Caveats& caveats);

}  // namespace prejudge
