// For writing a spec.
#pragma once

#include "common/base.h"

namespace prejudge {

/// For a value within { } or [ ].
std::string yaml_scalar(const std::string& text);
std::string yaml_list(Strings items);

/// With a-z for a run of letters or digits, and a plain '-' last.
std::string spell_chars(const std::string& sorted);

}  // namespace prejudge
