#pragma once

#include "testgen/statement/language/token.h"
#include "testgen/statement/reader/outline_builder.h"

namespace prejudge::statement {

/// Turns "two integers n and m" into variables, and knows what "the string" or "each element" refers to.
class Declarer {
 public:
  /// `bounded` has the names that stand in the statement's bounds, and so are likely to be of the input.
  Declarer(OutlineBuilder& builder, std::set<std::string> bounded)
      : builder_(builder), bounded_(std::move(bounded)) {}

  OutlineBuilder& builder() const { return builder_; }
  void begin_sentence(size_t sentence, Tokens tokens);

  /// The count or the names may be empty. Returns the variables, or nothing if the two do not agree.
  std::optional<Term> declare(Sort sort, const Term& count, const Term& names);
  /// Lets the samples decide whether these are values at all.
  void make_tentative(const Term& variables);
  /// Whether the text can only be speaking of these again.
  bool are_known(const Term& names) const;

  bool has_unnamed() const;
  bool names_number(const Term& subject) const;

  /// Gives each name that is new to a variable that has none yet. False if it gives none.
  bool name_the_unnamed(const Term& mention);
  /// Declares each name that is new and likely to be a value, as in "the line holds the width w".
  void declare_mentioned(const Term& mention);

  enum class Noun { kText, kSeries, kNumbers, kReals, kAnything };
  /// The variables of the last declaration that has any such. Empty if there is none. One that is described
  /// by the `topic`, such as "points", goes before any other.
  Term latest(Noun noun, Tokens topic = {}) const;
  Term every(Noun noun) const;

 private:
  std::vector<Declared> new_names_in(const Term& mention) const;
  size_t add(Declared variable, size_t declaration);
  std::vector<size_t> find(Noun noun) const;

  OutlineBuilder& builder_;
  std::set<std::string> bounded_;
  size_t sentence_ = 0;
  std::map<size_t, Tokens> sentences_;
};

}  // namespace prejudge::statement
