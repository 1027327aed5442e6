// The single steps of an expression.
#pragma once

#include "testgen/expression/range.h"

namespace prejudge {

enum class Op {
  kNumber,
  kSlot,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kRemainder,
  kPower,
  kMin,
  kMax,
  kAbs,
  kRoot,
  // From here on, the result is a truth.
  kLess,
  kAtMost,
  kGreater,
  kAtLeast,
  kEqual,
  kUnequal,
  kAnd,
  kOr,
  kPrime
};

enum class Fault { kNone, kOverflow, kDivisionByZero, kNegativeRoot, kNegativeExponent };

struct Computed {
  Wide value;
  Fault fault;
};

/// A fault on either side is passed on, unless the left side alone settles an `and` or an `or`.
Computed apply(Op op, Computed left, Computed right);

/// Holds every result for operands in these ranges. Nothing if one may overflow, or if none is defined.
std::optional<Range> extent_of(Op op, Range left, Range right);

/// As in "divides by zero".
std::string_view describe(Fault fault);

inline bool fits_64_bits(Wide value) {
  return value >= INT64_MIN && value <= UINT64_MAX;
}

}  // namespace prejudge
