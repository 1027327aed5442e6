#pragma once

#include "testgen/generate/generator.h"

namespace prejudge {

/// `values` with one small change, in any direction. New values are taken from `donor`. Nothing if the change
/// leads to no legal case.
std::optional<Case> neighbour_of(const Format& format, const Case& values, const Case& donor, Random& random);

}  // namespace prejudge
