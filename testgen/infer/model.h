// A layout, with all that was seen to hold of its values.
#pragma once

#include "testgen/infer/reading.h"

namespace prejudge::infer {

/// A bound that follows other values. In it, a string stands for its length, and the row's number for a
/// value's place in its series.
using Bound = Size;

struct Guessed {
  enum class Kind { kInteger, kDecimal, kWords, kString, kDigits };

  size_t id = 0;
  size_t part = 0;
  Role role;
  /// The single values that come before it, and are still in force.
  std::vector<size_t> visible;

  Kind kind = Kind::kInteger;
  int decimals = 0;
  Strings words;
  std::string chars;
  std::string marks;
  bool is_signed = false;

  /// For each time that it was read: the number, scaled if it is a decimal, or the string's length.
  Values values;
  Range seen = kNothingSeen;
  /// What it may be, as far as constants say.
  Range range;
  std::vector<Bound> at_least;
  std::vector<Bound> at_most;
  /// The same, with those that other bounds imply. They count again once those are loosened.
  std::vector<Bound> all_at_least;
  std::vector<Bound> all_at_most;
  /// False where another bound makes that end of `range` idle.
  bool needs_least = true;
  bool needs_greatest = true;
  bool keeps_parity = false;

  Order order;
  bool is_permutation = false;
  bool is_vertex = false;
  /// Whether it never equals its own place in its series, as where each person names another.
  bool avoids_place = false;
  /// The series that holds each of its values.
  std::optional<size_t> source;

  bool is_integer() const { return kind == Kind::kInteger; }
  bool has_length() const { return kind == Kind::kString || kind == Kind::kDigits; }
};

/// `left` SIGN `right`, between two variables.
struct Condition {
  size_t left;
  std::string sign;
  size_t right;
  bool sums_left = false;
  /// A variable and its value, if it holds only in such rows.
  std::optional<std::pair<size_t, Value>> only_where;
};

struct RowRules {
  /// As a spec's `graph` spells them.
  Strings graph;
  bool are_distinct = false;
};

struct Model {
  Model(Layout found, Evidence read);

  /// For each value of `later`, the value that `earlier` had at the time.
  Values values_at(size_t earlier, size_t later) const;
  /// For each value of a variable, its place in its series, from 1.
  Values places_in_series(size_t variable) const;
  /// Of a part's variables that are no arrays, in reading order.
  std::vector<size_t> singles_of(size_t part) const;

  Layout layout;
  Evidence evidence;
  /// By number. `order` lists those in use, as they are read.
  std::vector<Guessed> variables;
  std::vector<size_t> order;
  /// By part.
  std::vector<RowRules> rows;
  std::vector<Condition> conditions;
  /// In one input.
  size_t most_cases = 1;
  /// By variable.
  Strings names;
};

/// Whether `holds` is true of each two values at one place.
template <class Holds>
bool always(const Values& left, const Values& right, Holds holds) {
  return std::ranges::equal(left, right, holds);
}

inline bool are_ever_equal(const Values& left, const Values& right) {
  return !always(left, right, std::not_equal_to());
}

template <class Item>
std::span<const Item> within(const std::vector<Item>& items, Column::Series series) {
  return std::span(items).subspan(series.begin, series.size());
}

template <class Item>
bool are_distinct(std::span<const Item> items) {
  std::vector<Item> sorted(items.begin(), items.end());
  std::ranges::sort(sorted);
  return std::ranges::adjacent_find(sorted) == sorted.end();
}

// The steps from a layout to a model, in their order.

/// Numbers, words or strings.
void settle_types(Model& model);
/// Trees and other graphs.
void find_graphs(Model& model);
/// Sorted, distinct, a permutation, taken from an earlier series.
void find_orders(Model& model);
/// Constant bounds, and those that follow other values.
void find_bounds(Model& model);
/// Leaves each size room for what it bounds, and drops the bounds that others imply.
void tidy_bounds(Model& model);
/// What no bound can say.
void find_conditions(Model& model);

/// Brings back the bounds that tidy_bounds() has dropped.
void restore_bounds(Model& model);
/// All that a bound can come to.
Range extent_of(const Bound& bound, const Guessed& bounded, const Model& model);

/// Whether every example keeps a rule that no spec can state, as a symmetric matrix does.
bool has_unsupported_rule(const Model& model);

}  // namespace prejudge::infer
