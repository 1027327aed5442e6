#pragma once

#include "grader/syntax/declarations.h"
#include "grader/syntax/outline.h"

namespace prejudge::syntax {

/// Enters what a source of C, C++ or Java declares into its outline.
class Declarer {
 public:
  /// It starts with the macros.
  explicit Declarer(Outline& outline);

  enum class Place { kFunction, kFileOrClass };

  /// Its names hold until `scope_end`, and its values become parts of the statement.
  void add(const Declaration& declaration, size_t statement, size_t scope_end, Place place);
  void add_parameters(Span list, size_t statement, size_t scope_end);
  /// For a name whose type is not written.
  void add_name(size_t token, size_t statement, Span scope, std::string_view family);
  /// Learns from a `typedef` or a `using`. False if `span` is neither.
  bool add_alias(Span span);

 private:
  void add_macro(const Macro& macro);
  void add_names(const Declaration& declaration, size_t statement, size_t scope_end);
  void add_value(Span value, Part part, size_t statement);
  bool is_number(Span type) const;

  Outline& outline_;
  const Tokens& tokens_;
  std::set<std::string_view> number_aliases_;
};

}  // namespace prejudge::syntax
