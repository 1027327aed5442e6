#pragma once

#include "testgen/statement/reader/claims.h"

namespace prejudge::statement {

/// For a text whose bounds were understood, and not its layout. The layout is guessed from the samples, and
/// its values get the text's names in the order in which bounds mention them. Nothing if no value gets one.
std::optional<Outline> guess_outline(const std::vector<Claim>& claims, const Strings& samples);

}  // namespace prejudge::statement
