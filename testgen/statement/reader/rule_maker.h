#pragma once

#include "testgen/statement/reader/names.h"
#include "testgen/statement/reader/rules.h"

namespace prejudge::statement {

/// Each of its functions that returns a bool says whether all of the present claim has become rules.
class RuleMaker {
 public:
  RuleMaker(const std::vector<Claim>& claims, const Fit& fit);

  Rules make() &&;

 private:
  // In rules.cpp.
  void settle_types();
  void find_names_of_lengths();
  void add_implied_rules();
  Rule rule_of(Rule::Kind kind, size_t variable, Term term = {}, Strings words = {}) const;
  Rule& add(Rule::Kind kind, size_t variable, Term term = {}, Strings words = {});
  /// Those that a subject names. Nothing if it has an unknown name.
  std::optional<std::vector<size_t>> variables_in(const Term& subject) const;
  std::vector<size_t> known_variables_in(const Term& subject) const {
    return variables_in(subject).value_or(std::vector<size_t>());
  }
  const Declared& declared(size_t variable) const { return fit_.outline.variables[variable]; }
  bool is_text(size_t variable) const { return result_.types[variable] == ValueType::kText; }

  // In meanings.cpp.
  /// A term once for each meaning of its names, with variables in their place. Empty if one is unknown.
  std::vector<Term> resolve(const Term& term) const;
  /// For one meaning of one of its names, the partner.
  std::optional<Term> resolve_beside(const Term& term, const Term& partner_name, size_t partner) const;
  std::optional<Term> resolve_name(const Term& name, const Term& partner_name, size_t partner) const;
  std::optional<Term> resolve_index(const Term& name, const Term& partner_name, size_t partner) const;

  // In relations.cpp.
  bool add_chain(const Term& chain);
  void add_consequences(const Term& chain);
  bool is_about_indices(const Term& chain) const;
  /// Whether it names a string, and not its length.
  bool names_characters(const Term& side) const;
  bool add_comparisons(const Term& left, const std::string& sign, const Term& right);
  bool add_comparison(const Term& left, const std::string& sign, const Term& right);
  bool add_tuple_comparison(const Term& left, const Term& right);
  bool add_inequality(const Term& lesser, const std::string& sign, const Term& greater);
  bool add_total(const Term& summand, const Term& most);
  bool add_condition(const Term& condition);

  // In orders.cpp.
  /// Nothing for a chain that does not compare the elements of a series.
  std::optional<bool> add_order(const Term& chain);
  bool add_order_of(const Term& series, const Term& order);
  bool is_one_of_several_elements(const Term& side, const Term& chain) const;

  // In properties.cpp.
  bool add_property(const Term& property);
  bool add_either(const std::vector<Term>& relations);
  bool is_code(size_t id) const;
  bool add_numbering(const Term& first, const Term& last);
  bool add_distinct(const Term& subject);
  bool add_distinct_rows(const std::vector<size_t>& columns);
  bool add_series_property(const Term& subject, const Strings& key_and_value);
  bool add_parity(const Term& subject, int remainder);
  bool add_primes(const Term& subject);
  bool add_choice(const Term& subject, const std::vector<Term>& values);
  bool add_graph(const std::string& kind);
  const Part* find_edges() const;

  // In characters.cpp.
  bool add_characters(const Term& subject, const std::vector<Term>& items);
  bool add_marks(std::vector<Term> marks);
  /// Leaves one rule of characters, or of words, for each variable.
  void merge_characters();

  const std::vector<Claim>& claims_;
  const Fit& fit_;
  Names names_;
  /// In "a string of length n", n may be no value of the input.
  std::map<std::string, size_t> lengths_;
  Claim claim_;
  Rules result_;
};

}  // namespace prejudge::statement
