// The values and sequences that break solutions.
#pragma once

#include "testgen/format/solve.h"
#include "testgen/generate/random.h"

namespace prejudge {

/// The bounds and their neighbours, and the values around zero and around where number types give out.
Values edge_values(Range range);

/// A mix of uniform, log-uniform, small and extreme values, so that every magnitude appears.
Value mixed_value(Range range, Random& random);

/// One of `values` that lies in `range`, if a few draws find one.
std::optional<Value> pick_within(std::span<const Value> values, Range range, Random& random);

/// How the values of one array, string or column relate to one another.
class Shape {
 public:
  enum Kind {
    kAllMax,
    kUniform,
    kAscending,
    kDescending,
    kAllMin,
    kAllEqual,
    kAlternating,
    kFewValues,
    kMixed,
    // Plain random cases draw from those above alone.
    /// Or as near zero as the range allows.
    kAllZero,
    /// Every value of the range in turn, but the last.
    kCounting,
    /// These two take the numbers of hard_numbers.h.
    kPrimes,
    kColliding,
    /// Mostly from a given list.
    kPicked,
  };
  static constexpr uint64_t kCommonKinds = kMixed + 1;

  /// Uniform.
  Shape() = default;
  /// For `count` values that all lie within `extent`.
  static Shape of(Kind kind, Range extent, uint64_t count, Random& random);
  static Shape picking(Values values);

  Kind kind() const { return kind_; }
  Value value(Range range, uint64_t position, uint64_t total, Random& random) const;

  /// Makes `count` values in that order. False if the range has too few.
  bool fill(Order order, Range range, uint64_t count, Random& random, Values& values) const;

 private:
  Kind kind_ = kUniform;
  uint64_t salt_ = 0;
  std::shared_ptr<const Values> list_;
};

/// How the rows of a repeat are shared among the branches of an `either`.
struct Mix {
  enum class Kind { kEven, kInBlocks, kMostlyOne, kNearlyAllOne };

  Kind kind = Kind::kEven;
  uint64_t favoured = 0;

  static Mix drawn(Random& random);
  size_t branch(size_t branches, uint64_t row, uint64_t rows, Random& random) const;
};

/// Moves `numbers` within `range` so that their sum, least and greatest meet the requirements, where a change
/// of one of those can. `unknown` makes the question for a slot.
void fit_totals(const Variable& variable, Range range, const std::function<Unknown(size_t)>& unknown,
                Values& numbers);

}  // namespace prejudge
