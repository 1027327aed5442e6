// Which of a folder's tests are another problem's, going by their names.
#pragma once

#include "common/base.h"

namespace prejudge {

/// For each of `tests`, whether its name ties it to another problem than that of `solution`: as b1 beside
/// a.cpp, or 100 beside 10161.py. A running number ties it to none. `sources` are those in the same folder.
std::vector<bool> find_tests_of_others(const Strings& tests, const fs::path& solution,
                                       const Strings& sources);

}  // namespace prejudge
