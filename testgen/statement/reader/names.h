#pragma once

#include "testgen/statement/reader/outline.h"

namespace prejudge::statement {

/// Finds the variables of an outline by their names, and knows which can see which.
class Names {
 public:
  /// The outline must outlive it.
  explicit Names(const Outline& outline);

  const std::vector<Place>& places() const { return places_; }
  bool has(size_t variable) const { return order_.contains(variable); }
  const Place& place_of(size_t variable) const { return places_[order_.at(variable)]; }
  bool comes_before(size_t first, size_t second) const { return order_.at(first) < order_.at(second); }
  bool is_array(size_t variable) const { return outline_.variables[variable].is_array(); }
  bool is_series(size_t variable) const;
  /// Of the rows that it is in, or of its array.
  const Term& length_of(size_t series, bool means_rows) const {
    return means_rows ? place_of(series).rows()->count : outline_.variables[series].length.value();
  }
  /// Whether `earlier` has one value at the time when `later` is read.
  bool is_visible(size_t earlier, size_t later) const;
  /// The variables of some rows, less those of rows within them.
  std::vector<size_t> members_of(const Part& rows) const;

  /// All that a name may mean. x_i may be each of x_1 and x_2, and two kinds of query may each have an x.
  /// Those that `sentence` declares are preferred.
  std::vector<size_t> meanings_of(const Term& name, std::optional<size_t> sentence = std::nullopt) const;
  /// Of those, the one that goes with `partner`: x_2 with y_2, or the r of the same query as l.
  std::optional<size_t> meaning_beside(const std::vector<size_t>& meanings, size_t partner) const;
  /// Whether it names one element of a series, as a_1 does.
  bool is_element(const Term& name, size_t variable) const;
  /// With "nm" as n·m, where that is no name.
  Term with_products(const Term& term) const;

  /// A length or a number of rows, in terms of what is read before `variable`. Nothing if it has other names.
  std::optional<Term> size_before(const Term& size, size_t variable) const;

 private:
  const Outline& outline_;
  std::vector<Place> places_;
  std::map<size_t, size_t> order_;
};

}  // namespace prejudge::statement
