#pragma once

#include "testgen/statement/reader/outline.h"

namespace prejudge::statement {

/// The ways to take an outline: whether a mention is a value, whether characters have spaces between them,
/// what an undescribed line holds. `visit` gets each, the plainest first, until it returns true. In a variant
/// no line is open, and each size is in terms of variables.
void for_each_variant(const Outline& outline, const std::function<bool(const Outline&)>& visit);

}  // namespace prejudge::statement
