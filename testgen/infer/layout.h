// Where an input's values stand, with nothing yet said of what they may be. Variables are known by number.
#pragma once

#include "testgen/format/format.h"

namespace prejudge::infer {

/// The value of each variable that was last read as a whole number, and else kNoNumber.
using Numbers = std::vector<Value>;
inline constexpr Value kNoNumber = INT64_MIN;

/// A number of elements or rows: times * (its form of `variable`) + per_row * (the row's number) + plus.
struct Size {
  enum class Form { kConstant, kPlain, kSum, kProduct, kPowerOfTwo };

  Form form = Form::kConstant;
  size_t variable = 0;
  /// Of a sum or a product.
  size_t second = 0;
  int times = 1;
  int per_row = 0;
  int64_t plus = 0;

  bool operator==(const Size&) const = default;
  /// Nothing where it is no possible size.
  std::optional<size_t> evaluate(const Numbers& numbers, size_t row) const;
  std::string text(const Strings& names, std::string_view row) const;
  /// n, or n-1.
  bool is_usual() const { return form == Form::kPlain && times == 1 && per_row == 0 && plus <= 0; }
  bool is_plain() const { return form == Form::kPlain && times == 1 && per_row == 0 && plus == 0; }
};

/// Some single values, and then perhaps an array. Their variables are numbered on from `first`.
struct LineShape {
  enum class Tail { kNone, kCounted, kFree };

  size_t first = 0;
  size_t singles = 0;
  Tail tail = Tail::kNone;
  Size length;
  /// The word that stands before them, for one kind of query.
  std::string keyword;

  size_t array() const { return first + singles; }
  size_t end() const { return array() + (tail == Tail::kNone ? 0 : 1); }
};

/// A line, or rows of lines.
struct Part {
  enum class Repetition { kOnce, kCounted, kUntil };

  Repetition repetition = Repetition::kOnce;
  Size count;
  Strings terminator;
  /// The lines of a row. With `has_kinds`, the lines that a row may be, once those are known.
  std::vector<LineShape> lines;
  bool has_kinds = false;

  bool has_rows() const { return repetition != Repetition::kOnce; }
};

struct Layout {
  Framing::Kind framing = Framing::Kind::kSingle;
  Strings terminator;
  /// Of one case.
  std::vector<Part> parts;
  size_t variables = 0;
};

}  // namespace prejudge::infer
