#pragma once

#include "testgen/statement/reader/outline.h"

namespace prejudge::statement {

/// Follows the text through the input. It knows which line, or which rows, the text is at.
class OutlineBuilder {
 public:
  const Outline& outline() const { return outline_; }
  Declared& variable(size_t id) { return outline_.variables[id]; }

  /// It comes after any rows.
  void begin_line();
  void begin_rows(Term count, Wide first_index = 1);
  /// The rows that were just begun get several lines each.
  void make_rows_blocks();
  void begin_case();
  /// False if no rows, and no line, are waiting to be described.
  bool begin_kind(const std::string& keyword);
  /// Returns its number.
  size_t add(Declared variable);
  /// The next value begins a line, within the present rows if there are any.
  void break_line() { starts_line_ = true; }

  /// Takes the input's first value for the number of cases. False if more has been declared.
  bool count_cases();
  void end_cases_by(Outline::Cases cases, Strings terminator = {});

  bool is_in_rows() const { return is_in_rows_; }
  bool is_in_blocks() const { return is_in_blocks_; }
  /// Whether the present line, or row, has no value yet.
  bool is_line_open() const;
  bool has_kind(const std::string& keyword) const;
  /// Whether nothing of a case has been declared.
  bool is_case_empty() const;
  std::vector<size_t> variables_of_row() const;
  /// The last one of this name that has not been withdrawn.
  std::optional<size_t> find(const Declared& name) const;

 private:
  std::vector<Part>& lines();
  const std::vector<Part>& present_parts() const;
  std::vector<Part>& present_parts();
  /// For a size that a value of the last rows gives, so that the text is still within them.
  bool return_to_rows_of(const Term& size);
  bool is_number_of_cases(const Term& count) const;

  Outline outline_;
  /// Blocks are the last of the outline's parts, and rows the last of lines().
  bool is_in_blocks_ = false;
  bool is_in_rows_ = false;
  bool starts_line_ = true;
};

}  // namespace prejudge::statement
