#pragma once

#include "grader/syntax/tokens.h"

namespace prejudge::syntax {

/// How tightly an operator binds, the loosest first. Python's comparisons bind less than its bit operators.
enum class Binding {
  kList,
  kAssignment,
  kChoice,
  kOr,
  kAnd,
  kPythonNot,
  kPythonComparison,
  kBitOr,
  kBitXor,
  kBitAnd,
  kEquality,
  kOrder,
  kShift,
  kSum,
  kProduct,
  kPrefix,
  kPower,
  kWhole,
};

inline Binding tighter_than(Binding binding) {
  return std::min(static_cast<Binding>(static_cast<int>(binding) + 1), Binding::kWhole);
}

/// An expression, or a part of one.
struct Term {
  enum class Kind {
    kName,
    kNumber,
    kString,
    /// These two have one operand. A cast is a prefix.
    kPrefix,
    kPostfix,
    /// Assignments too.
    kBinary,
    /// The condition and the two values, in the order in which they are written.
    kChoice,
    /// Its operands stand between commas, or the colons of a slice.
    kList,
    /// A value, and then what it loops over and its conditions.
    kComprehension,
    /// The one operand is what the brackets hold.
    kGroup,
    /// What comes before the brackets, and what they hold.
    kCall,
    kIndex,
    /// The operand is the object, and the sign is the member's name.
    kMember,
    /// Nothing, or what was not understood.
    kOther,
  };

  Kind kind = Kind::kOther;
  Span span;
  Binding binding = Binding::kWhole;
  /// The operator: `+`, `not in`, `(long)`.
  Span sign;
  std::vector<Term> operands;

  bool is_comparison() const {
    return binding == Binding::kPythonComparison || binding == Binding::kEquality ||
           binding == Binding::kOrder;
  }
  bool is_logical() const {
    return binding == Binding::kOr || binding == Binding::kAnd || binding == Binding::kPythonNot;
  }
};

/// It never fails, as it only splits the tokens at their loosest operator, again and again.
Term read_term(const Tokens& tokens, Span span);

/// Of a binary operator, if `sign` is one.
std::optional<Binding> binding_of(std::string_view sign, Grammar grammar);

/// Whether it is a word of a built-in number type, or a usual short name for one.
bool is_number_type(std::string_view word);

}  // namespace prejudge::syntax
