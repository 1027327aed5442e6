// A formula, as a tree.
#pragma once

#include "common/base.h"

namespace prejudge::statement {

struct Term {
  enum class Kind {
    kNumber,
    /// Its parts are its indices.
    kName,
    /// A name that has been found among the input's variables.
    kVariable,
    /// Text that stands for itself.
    kLiteral,
    kEllipsis,
    /// One of + - * / % ^, with two parts.
    kOperation,
    /// |x| is the call of abs.
    kCall,
    kTuple,
    kList,
    /// Such as 1 ≤ l < r ≤ n.
    kChain,
  };

  Kind kind = Kind::kList;
  std::string text;
  std::vector<Term> parts;
  /// Between the parts of a chain: < ≤ > ≥ = ≠ ∈.
  Strings signs;
  size_t variable = 0;

  static Term number(Wide value);
  static Term of_variable(size_t variable) { return {.kind = Kind::kVariable, .variable = variable}; }
  static Term operation(std::string sign, Term left, Term right);
  static Term call(std::string name, std::vector<Term> arguments);
  static Term chain(Term left, std::string sign, Term right);
  /// One item stands for itself.
  static Term list(std::vector<Term> items);

  bool operator==(const Term&) const = default;
  bool is(Kind wanted) const { return kind == wanted; }
  bool is_call(std::string_view name) const { return kind == Kind::kCall && text == name; }
  bool is_empty() const { return kind == Kind::kList && parts.empty(); }
  /// Those of a list, or else the term itself.
  std::vector<Term> items() const { return kind == Kind::kList ? parts : std::vector{*this}; }
};

/// Whether it names one thing: x, x_i, |x| or (x, y).
bool is_named(const Term& term);

/// All of one kind within a term, from the left. Indices are not searched.
std::vector<Term> find_all(const Term& term, Term::Kind kind);

/// The value of a variable, if it has one at present.
using ValueOf = std::function<std::optional<long double>(size_t variable)>;

/// Exact for whole numbers up to 2^64. Nothing for a term that has no value.
std::optional<long double> evaluate(const Term& term, const ValueOf& value_of = {});
std::optional<Wide> whole_value(const Term& term, const ValueOf& value_of = {});

/// With the constants added up, where it ends in one.
Term plus(const Term& term, Wide amount);

}  // namespace prejudge::statement
