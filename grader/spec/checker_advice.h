#pragma once

#include "common/caveats.h"

namespace prejudge {

/// Adds `checker-needed`: what to do about several right answers, and after an empty line a checker in Python
/// to start from. `evidence` is as in "the statement allows several answers".
void advise_on_checker(std::string_view evidence, const fs::path& solution, Caveats& caveats);

}  // namespace prejudge
