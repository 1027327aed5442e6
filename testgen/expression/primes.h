#pragma once

#include "common/base.h"

namespace prejudge {

bool is_prime(uint64_t number);

}  // namespace prejudge
