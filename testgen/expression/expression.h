#pragma once

#include "testgen/expression/decimal.h"
#include "testgen/expression/operation.h"

namespace prejudge {

/// The values that expressions see. Each name has a slot in it.
using Environment = Values;

/// A whole-number expression: arithmetic, comparisons, `and`, `or` and `not`. Truth is 1, and falsehood 0.
/// A result must fit 64 bits, signed or unsigned; every step is checked.
class Expression {
 public:
  static constexpr size_t kMaxLength = 200;

  explicit Expression(Value value = 0) : constant_(value), text_(fmt::to_string(value)) {}

  /// `names[i]` names slot i, as "n" or "len(a)"; an empty name hides it. With `decimals`, the result counts
  /// units of 10^-decimals, and the text may also be a plain fraction. `place` prefixes later errors.
  /// Throws UsageError.
  static Expression parse(std::string_view text, const Strings& names, std::string place = "",
                          int decimals = 0);

  /// Throws UsageError on overflow or division by zero.
  Value evaluate(const Environment& values) const { return steps_.empty() ? constant_ : compute(values); }

  /// As a condition. One that cannot be computed does not hold.
  bool holds(const Environment& values) const;

  size_t comparisons() const { return comparisons_.size(); }
  /// The left side of one of its comparisons, less the right. Nothing if that cannot be computed.
  std::optional<Wide> imbalance(size_t comparison, const Environment& values) const;

  /// Holds every result when each slot lies in its range. Nothing if one may overflow.
  std::optional<Range> extent(const std::vector<Range>& ranges) const;

  bool is_constant() const { return steps_.empty(); }
  /// The slots that it reads, in ascending order.
  const std::vector<size_t>& slots() const { return slots_; }
  bool uses(size_t slot) const { return std::ranges::binary_search(slots_, slot); }
  /// The slot, if the expression is just one.
  std::optional<size_t> as_variable() const;
  const std::string& text() const { return text_; }

 private:
  friend class ExpressionParser;
  struct Step {
    Op op;
    Wide operand = 0;
  };
  /// Its steps, from the first of its left side up to its own.
  struct Comparison {
    size_t first;
    size_t own;
  };

  Value compute(const Environment& values) const;
  /// Nothing unless every step is a sum, a difference, a product or a square that fits an int64_t.
  std::optional<int64_t> compute_quickly(const Environment& values) const;
  /// Of the steps from `first` to `last`, with `last_op` in place of the last one's own.
  Computed compute_widely(const Environment& values, size_t first, size_t last, Op last_op) const;

  /// Postfix. Functions of one argument take a dummy second.
  std::vector<Step> steps_;
  std::vector<Comparison> comparisons_;
  std::vector<size_t> slots_;
  Value constant_;
  std::string text_;
  std::string place_;
};

}  // namespace prejudge
