// Candidates that owe nothing to the failing case. Failures are rarely monotonic, so the smallest
// may be far from any path that leads down from a large one.
#pragma once

#include "testgen/format/format.h"
#include "testgen/generate/generator.h"

namespace prejudge {

/// About `count` of the format's smallest cases, simplest first.
std::vector<Case> smallest_cases(const Format& format, size_t count);

/// About `count` cases of up to a dozen values a series, with values of any size and in every shape, simplest
/// first.
std::vector<Case> modest_cases(const Format& format, size_t count);

/// For a flat format: the edge cases, the spec's families and a random sample, those that are simpler
/// than `bound`, simplest first.
CaseSource notable_cases(const Format& format, const std::vector<CaseSource>& families, const Case& bound);

/// Whether `values` is among the cases of a family.
bool is_in_family(const CaseSource& family, const Case& values);

/// The cases of a family from index `first` up to `end` that are simpler than `bound`, simplest first.
CaseSource simpler_in_family(const CaseSource& family, uint64_t first, uint64_t end, const Case& bound);

/// `values` with one small change, in any direction. New values are taken from `donor`. Nothing if the change
/// leads to no legal case.
std::optional<Case> neighbour_of(const Format& format, const Case& values, const Case& donor, Random& random);

}  // namespace prejudge
