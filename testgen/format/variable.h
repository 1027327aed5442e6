#pragma once

#include "testgen/expression/expression.h"
#include "testgen/format/case.h"

namespace prejudge {

/// How a value is written. The first three kinds are held as a number, and the others as a string of letters.
struct Type {
  enum class Kind {
    kInteger,
    kDecimal,
    /// One of `words`, by its place.
    kChoice,
    kWord,
    /// The rest of a line, spaces and all.
    kText,
    /// Its letters are its digits. The first one carries the sign.
    kBigInteger,
  };

  Kind kind = Kind::kInteger;
  int decimals = 0;
  Strings words;
  std::string chars;
  /// So many of `chars`, at their end, appear exactly once in the variable's series.
  size_t marks = 0;
  bool is_signed = false;
  /// For a text: where it has no space.
  enum class Trimmed { kNowhere, kAtEnd, kAtBothEnds } trimmed = Trimmed::kNowhere;

  bool operator==(const Type&) const = default;
  bool is_string() const { return kind >= Kind::kWord; }

  /// What a string's letters may be, after its first.
  Range letters() const { return {0, Value{chars.size()} - 1}; }
  Range first_letters() const { return {is_signed ? -letters().high : 0, letters().high}; }
  /// Those that are no marks.
  Range common_letters() const { return {0, letters().high - marks}; }
  bool has_leading_zero(const Letters& digits) const {
    return kind == Kind::kBigInteger && digits.size() > 1 && digits[0] == 0;
  }
  /// The place of a space at an end that may have none.
  std::optional<size_t> find_loose_space(const Letters& text) const {
    if (trimmed == Trimmed::kNowhere || text.empty()) return std::nullopt;
    const auto is_space_at = [&](size_t place) { return chars[static_cast<size_t>(text[place])] == ' '; };
    if (is_space_at(text.size() - 1)) return text.size() - 1;
    return trimmed == Trimmed::kAtBothEnds && is_space_at(0) ? std::optional<size_t>(0) : std::nullopt;
  }
  /// Puts the simplest other letter in place of each such space.
  void fill_loose_spaces(Letters& text) const {
    while (const std::optional<size_t> place = find_loose_space(text))
      text[*place] = static_cast<int8_t>(chars.find_first_not_of(' '));
  }
};

/// Rules on a variable's series: its values within an array, or else down the rows of its repeat.
struct Order {
  enum class Sorted { kNo, kAscending, kDescending };

  bool distinct = false;
  Sorted sorted = Sorted::kNo;

  bool any() const { return distinct || sorted != Sorted::kNo; }
};

/// What follows from where a variable stands in the format, and from what uses it.
struct Role {
  bool is_array = false;
  bool is_in_rows = false;
  bool is_in_branch = false;
  /// Whether a length or a number of rows depends on it.
  bool is_size = false;
  /// Whether it bounds a size, the vertices of a graph, or values that must be distinct.
  bool makes_room = false;
  /// Whether any bound, length or number of rows depends on it.
  bool is_used = false;
  /// Whether the sum, the least or the greatest of its series is used.
  bool is_totalled = false;
  /// Whether something that comes later looks back at its series.
  bool is_recalled = false;

  bool is_column() const { return is_in_rows && !is_array; }
  bool has_series() const { return is_in_rows || is_array; }
  bool appears_once() const { return !has_series() && !is_in_branch; }
};

/// Where expressions find the totals of a series. A variable's own value is in the slot of its index.
struct SeriesSlots {
  size_t length = 0;
  size_t sum = 0;
  size_t least = 0;
  size_t greatest = 0;
};

struct Variable {
  std::string name;
  Type type;
  /// For a string, these bound its length, which is also what its slot holds.
  Expression min;
  Expression max;
  Value step = 1;
  Order order;
  /// The variable whose series holds all that this one may be.
  std::optional<size_t> source;
  /// A bound on its sum (a string's: of its lengths) over the whole input.
  std::optional<Value> sum;

  Role role;
  /// For a variable that has a series.
  SeriesSlots totals;
  /// The slot of an element's place in its array, counted from 1, if that has a name.
  std::optional<size_t> index;
  /// Holds every value that it can take.
  Range extent;

  Range range(const Environment& values) const {
    return Range::of(min.evaluate(values), max.evaluate(values), step);
  }
  bool allows(Value value, const Environment& values) const {
    return Range{min.evaluate(values), max.evaluate(values), step}.contains(value);
  }
  bool bounds_use(size_t slot) const { return min.uses(slot) || max.uses(slot); }
  /// Whether a greater value makes a longer input.
  bool adds_length() const { return role.is_size || type.is_string(); }
  bool keeps_series() const {
    const bool is_in_some_rows_only = role.is_column() && role.is_in_branch;
    return order.any() || role.is_totalled || role.is_recalled || type.marks > 0 || is_in_some_rows_only;
  }
};

}  // namespace prejudge
