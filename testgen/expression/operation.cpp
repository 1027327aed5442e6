#include "testgen/expression/operation.h"

#include <cmath>

#include "testgen/expression/primes.h"

namespace prejudge {
namespace {

constexpr Wide kLargest = Wide{1} << 120;

Computed exactly(Wide value) {
  return {value, magnitude(value) <= kLargest ? Fault::kNone : Fault::kOverflow};
}

Computed multiply(Wide left, Wide right) {
  const bool are_small = magnitude(left) <= INT64_MAX && magnitude(right) <= INT64_MAX;
  const bool is_safe = are_small || left == 0 || magnitude(right) <= kLargest / magnitude(left);
  return is_safe ? exactly(left * right) : Computed{0, Fault::kOverflow};
}

Computed power(Wide base, Wide exponent) {
  if (exponent < 0) return {0, Fault::kNegativeExponent};
  if (magnitude(base) <= 1 && exponent > 2) exponent = 2 - exponent % 2;
  Computed result = exactly(1);
  for (; exponent > 0 && result.fault == Fault::kNone; --exponent) result = multiply(result.value, base);
  return result;
}

Computed square_root(Wide value) {
  if (value < 0) return {0, Fault::kNegativeRoot};
  auto root = static_cast<Wide>(std::sqrt(static_cast<long double>(value)));
  while (root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return exactly(root);
}

Computed calculate(Op op, Wide left, Wide right) {
  if ((op == Op::kDivide || op == Op::kRemainder) && right == 0) return {0, Fault::kDivisionByZero};
  switch (op) {
    case Op::kAdd:
      return exactly(left + right);
    case Op::kSubtract:
      return exactly(left - right);
    case Op::kMultiply:
      return multiply(left, right);
    case Op::kDivide:
      return exactly(left / right);
    case Op::kRemainder:
      return exactly(left % right);
    case Op::kPower:
      return power(left, right);
    case Op::kMin:
      return exactly(std::min(left, right));
    case Op::kMax:
      return exactly(std::max(left, right));
    case Op::kAbs:
      return exactly(magnitude(left));
    default:
      return square_root(left);
  }
}

bool decide(Op op, Wide left, Wide right) {
  switch (op) {
    case Op::kLess:
      return left < right;
    case Op::kAtMost:
      return left <= right;
    case Op::kGreater:
      return left > right;
    case Op::kAtLeast:
      return left >= right;
    case Op::kEqual:
      return left == right;
    case Op::kUnequal:
      return left != right;
    case Op::kPrime:
      return left > 0 && left <= UINT64_MAX && is_prime(static_cast<uint64_t>(left));
    case Op::kAnd:
      return left != 0 && right != 0;
    default:
      return left != 0 || right != 0;
  }
}

/// Apart from the remainder, each operation has its extremes among these.
Values turning_points(Range range) {
  Values points;
  for (const Wide point : {range.low, range.high, range.high - 1, Wide{-1}, Wide{0}, Wide{1}})
    points.push_back(range.clamp(point));
  return points;
}

}  // namespace

Computed apply(Op op, Computed left, Computed right) {
  if (left.fault != Fault::kNone) return left;
  if (op == Op::kAnd && left.value == 0) return exactly(0);
  if (op == Op::kOr && left.value != 0) return exactly(1);
  if (right.fault != Fault::kNone) return right;
  if (op < Op::kLess) return calculate(op, left.value, right.value);
  return exactly(decide(op, left.value, right.value) ? 1 : 0);
}

std::optional<Range> extent_of(Op op, Range left, Range right) {
  if (op >= Op::kLess) return Range{0, 1};
  Range result{kLargest, -kLargest};
  for (const Wide x : turning_points(left)) {
    for (const Wide y : turning_points(right)) {
      Computed corner = calculate(op, x, y);
      if (corner.fault == Fault::kOverflow) return std::nullopt;
      if (corner.fault != Fault::kNone) continue;
      if (op == Op::kRemainder) corner.value = std::clamp(x, 1 - magnitude(y), magnitude(y) - 1);
      result = {std::min(result.low, corner.value), std::max(result.high, corner.value)};
    }
  }
  if (result.empty()) return std::nullopt;
  if (op == Op::kRemainder) return Range{std::min<Wide>(result.low, 0), std::max<Wide>(result.high, 0)};
  return result;
}

std::string_view describe(Fault fault) {
  switch (fault) {
    case Fault::kDivisionByZero:
      return "divides by zero";
    case Fault::kNegativeRoot:
      return "takes the root of a negative number";
    case Fault::kNegativeExponent:
      return "has a negative exponent";
    default:
      return "overflows 64 bits";
  }
}

}  // namespace prejudge
