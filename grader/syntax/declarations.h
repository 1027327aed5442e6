#pragma once

#include "grader/syntax/tokens.h"

namespace prejudge::syntax {

/// A declaration of C, C++ or Java, such as `const int n = 5, a[n];`.
struct Declaration {
  struct Name {
    size_t token = 0;
    /// What each pair of square brackets holds, those of the type too. A pointer counts as an empty pair.
    std::vector<Span> sizes;
    bool is_reference = false;
    /// What follows `=`, or each argument of a constructor.
    std::vector<Span> values;
    bool has_value = false;
  };

  /// Without `const` and its like.
  Span type;
  bool is_constant = false;
  bool is_static = false;
  std::vector<Name> names;
};

/// Nothing if `span`, which has no semicolon, is something else.
std::optional<Declaration> read_declaration(const Tokens& tokens, Span span);

/// One for each that has a name.
std::vector<Declaration> read_parameters(const Tokens& tokens, Span span);

}  // namespace prejudge::syntax
