#pragma once

#include "common/base.h"

namespace prejudge {

/// The online judge whose compilers and rules a problem follows.
enum class Site { kNone, kUva, kKattis };

}  // namespace prejudge
