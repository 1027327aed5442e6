#include "testgen/expression/expression.h"

namespace prejudge {
namespace {

/// Each character of the text adds one operand at most, and the scale of decimals one more.
constexpr size_t kDeepest = Expression::kMaxLength + 2;

/// False if the operation is not a quick one, or its result does not fit.
bool apply_quickly(Op op, int64_t left, int64_t& right) {
  if (op == Op::kMultiply) return !__builtin_mul_overflow(left, right, &right);
  if (op == Op::kAdd) return !__builtin_add_overflow(left, right, &right);
  if (op == Op::kSubtract) return !__builtin_sub_overflow(left, right, &right);
  return op == Op::kPower && right == 2 && !__builtin_mul_overflow(left, left, &right);
}

}  // namespace

std::optional<int64_t> Expression::compute_quickly(const Environment& values) const {
  std::array<int64_t, kDeepest> stack;
  size_t depth = 0;
  int64_t top = 0;
  for (const Step& step : steps_) {
    if (step.op > Op::kSlot) {
      if (!apply_quickly(step.op, stack[--depth], top)) return std::nullopt;
      continue;
    }
    const Value operand = step.op == Op::kNumber ? step.operand : values[static_cast<size_t>(step.operand)];
    stack[depth++] = top;
    top = static_cast<int64_t>(operand);
    if (top != operand) return std::nullopt;
  }
  return top;
}

Computed Expression::compute_widely(const Environment& values, size_t first, size_t last, Op last_op) const {
  std::array<Computed, kDeepest> stack;
  size_t depth = 0;
  for (size_t i = first; i <= last; ++i) {
    const auto [op, operand] = steps_[i];
    if (op <= Op::kSlot) {
      stack[depth++] = {op == Op::kNumber ? operand : values[static_cast<size_t>(operand)], Fault::kNone};
      continue;
    }
    --depth;
    stack[depth - 1] = apply(i == last ? last_op : op, stack[depth - 1], stack[depth]);
  }
  return stack[0];
}

Value Expression::compute(const Environment& values) const {
  if (const std::optional<int64_t> quick = compute_quickly(values)) return *quick;
  const Computed result = compute_widely(values, 0, steps_.size() - 1, steps_.back().op);
  if (result.fault == Fault::kNone && fits_64_bits(result.value)) return result.value;
  throw UsageError("{}{}'{}' {}", place_, place_.empty() ? "" : ": ", text_, describe(result.fault));
}

bool Expression::holds(const Environment& values) const {
  if (is_constant()) return constant_ != 0;
  const Computed result = compute_widely(values, 0, steps_.size() - 1, steps_.back().op);
  return result.fault == Fault::kNone && result.value != 0;
}

std::optional<Wide> Expression::imbalance(size_t comparison, const Environment& values) const {
  const auto [first, own] = comparisons_[comparison];
  const Computed result = compute_widely(values, first, own, Op::kSubtract);
  return result.fault == Fault::kNone ? std::optional(result.value) : std::nullopt;
}

std::optional<Range> Expression::extent(const std::vector<Range>& ranges) const {
  if (is_constant()) return Range{constant_, constant_};
  std::vector<Range> stack;
  for (const auto& [op, operand] : steps_) {
    if (op == Op::kNumber) {
      stack.push_back({operand, operand});
    } else if (op == Op::kSlot) {
      const Range& range = ranges[static_cast<size_t>(operand)];
      stack.push_back({range.low, std::max(range.low, range.high)});
    } else {
      const Range right = stack.back();
      stack.pop_back();
      const std::optional<Range> result = extent_of(op, stack.back(), right);
      if (!result) return std::nullopt;
      stack.back() = *result;
    }
  }
  if (!fits_64_bits(stack[0].low) || !fits_64_bits(stack[0].high)) return std::nullopt;
  return stack[0];
}

std::optional<size_t> Expression::as_variable() const {
  return steps_.size() == 1 ? std::optional(slots_[0]) : std::nullopt;
}

}  // namespace prejudge
