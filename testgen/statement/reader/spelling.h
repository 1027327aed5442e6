#pragma once

#include "testgen/statement/reader/names.h"
#include "testgen/statement/reader/rules.h"

namespace prejudge::statement {

/// Writes terms as a spec's expressions.
class Speller {
 public:
  Speller(const Outline& outline, const Names& names, const std::vector<ValueType>& types);

  /// The statement's own, where a spec can have it.
  const std::string& name_of(size_t variable) const { return spelled_[variable]; }
  /// Throws UsageError for what no spec can say.
  std::string spell(const Term& term) { return spell(term, 0); }

  /// The name of an index, if anything that has been spelled uses it.
  std::optional<std::string> index_of_rows(const Part& rows) const;
  std::optional<std::string> index_of_array(size_t variable) const;

 private:
  /// With brackets if it binds less tightly than `context`.
  std::string spell(const Term& term, int context);
  std::string spell_operation(const Term& term, int context);
  std::string spell_call(const Term& term, int context);
  std::string spell_chain(const Term& chain);
  std::string take_name(const std::string& wanted);

  const Names& names_;
  const std::vector<ValueType>& types_;
  Strings spelled_;
  std::set<std::string> taken_;
  std::map<const Part*, std::string> row_indices_;
  std::map<size_t, std::string> array_indices_;
};

/// 200000 as 2e5.
std::string spell_number(Wide number);

}  // namespace prejudge::statement
