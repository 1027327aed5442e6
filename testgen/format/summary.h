#pragma once

#include "testgen/format/format.h"

namespace prejudge {

/// All that a format allows, in one line: "1..3 cases; n in 1..5; a in 0..9, distinct".
std::string summarise(const Format& format);

}  // namespace prejudge
