#pragma once

#include "testgen/format.h"

namespace prejudge {

/// A case laid out for editing: for each variable, for each row, its values. A string's are its letters.
class Table {
 public:
  using Cell = std::vector<int64_t>;
  using Column = std::vector<Cell>;

  Table(const Format& format, const Case& values);

  Column& operator[](size_t variable) { return columns_[variable]; }
  const Column& operator[](size_t variable) const { return columns_[variable]; }
  /// The values that the scalars had when the table was made.
  const Environment& scalars() const { return scalars_; }

  /// Puts the case together again after an edit: lengths follow their counts, and values are pulled
  /// into their bounds. False if the result is still not legal.
  bool repair_into(Case& result) const;

 private:
  const Format* format_;
  std::vector<Column> columns_;
  Environment scalars_;
};

/// All the values of a column, row after row.
std::vector<int64_t*> values_of(Table::Column& column);

}  // namespace prejudge
