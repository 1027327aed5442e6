// Candidates that keep a case's shape and move its values toward zero.
#pragma once

#include "testgen/format.h"

namespace prejudge {

/// For a flat format: the case with one variable lowered, and those after it kept, at an extreme, or
/// moved along with their bounds. `wide` asks for thousands of candidates rather than a bisection.
CaseSource flat_lowerings(const Format& format, const Case& values, size_t variable, bool wide);

/// Edits of whole variables: all values to the simplest, halved, renumbered or sorted.
CaseSource column_lowerings(const Format& format, const Case& values);

/// Edits at one value, numbered variable by variable: lowered, or swapped with a simpler later one.
/// Nothing when `position` is past the last value.
std::optional<CaseSource> value_lowerings(const Format& format, const Case& values, size_t position);

}  // namespace prejudge
