#pragma once

#include "common/base.h"

namespace prejudge {

enum class Accents { kKeep, kDrop };

/// A form in which texts are equal whatever their letter case, and however their characters are composed.
std::string folded(std::string_view text, Accents accents = Accents::kKeep);

/// Nothing unless the bytes are a text in `encoding`, which is named as iconv names it.
std::optional<std::string> decoded(std::string bytes, const char* encoding);

/// Its runs of letters and digits, in any script.
Strings words_in(std::string_view text);

}  // namespace prejudge
