// Claims become rules, each of which a spec can state and the samples can refute.
#pragma once

#include "testgen/statement/reader/claims.h"
#include "testgen/statement/reader/fit.h"

namespace prejudge::statement {

struct Rule {
  enum class Kind {
    /// `term` is a < b or a ≤ b. A string stands for its length there, as in a condition.
    kInequality,
    /// The same, but it holds in some rows only. It bounds a variable that nothing else does.
    kOuterBound,
    kCondition,
    /// Over the whole input, the variable's sum is at most `term`.
    kSum,
    kOneCase,
    // These have `words`.
    kCharacters,
    kWords,
    kOnce,
    kDecimals,
    /// A key of a variable's declaration, with its value.
    kProperty,
    // These are of the rows that the variable is in.
    kDistinctRows,
    kGraph,
  };

  Kind kind = Kind::kCondition;
  size_t variable = 0;
  Term term;
  Strings words;
  size_t sentence = 0;
  Strength strength = Strength::kStated;
  /// What to try where the samples break it.
  std::vector<Rule> alternatives;
};

enum class ValueType { kInteger, kReal, kText };

struct Rules {
  /// By variable.
  std::vector<ValueType> types;
  std::vector<Rule> rules;
  /// The sentences with a claim that could not become a rule.
  std::set<size_t> unread;
};

Rules make_rules(const std::vector<Claim>& claims, const Fit& fit);

}  // namespace prejudge::statement
