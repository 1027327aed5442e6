#pragma once

#include "common/base.h"
#include "testgen/expression/range.h"
#include "testgen/generate/style.h"

namespace prejudge {

/// The styles of a format's maximal cases, the most telling first. Each size is at its greatest in some,
/// every two extremes of different variables meet in some, and the rest have the shapes that are hard on
/// algorithms. They keep the caps of `base`.
std::vector<Style> extreme_styles(const Format& format, const Style& base);

/// Each size at its greatest with the others at their least, such as a dense graph or one query. There may be
/// none.
std::vector<Style> lopsided_styles(const Format& format, const Style& base);

/// A level for each factor.
using Combination = std::vector<size_t>;

/// Adds combinations to `given` until each level of each factor has met each level of every other.
/// `levels` says how many each factor has.
std::vector<Combination> complete_pairwise(const std::vector<size_t>& levels, std::vector<Combination> given);

// Numbers that are hard on particular algorithms.

/// The greatest prime, the greatest square of a prime and a great product of two, as far as the range has
/// them. Trial division that stops too soon goes wrong on these.
Values primes_and_products(Range range);

/// Members of `range` that all fall into one bucket of a std::unordered_map of libstdc++, at about the size
/// that `count` keys give it. Empty if too few would collide to matter.
Values colliding_keys(Range range, uint64_t count);

}  // namespace prejudge
