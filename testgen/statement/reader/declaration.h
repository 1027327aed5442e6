#pragma once

#include "testgen/statement/reader/bounds.h"
#include "testgen/statement/reader/spelling.h"

namespace prejudge::statement {

/// One variable's entry in `vars`.
struct Declaration {
  /// Each is "key: value".
  Strings keys;
  std::set<size_t> sentences;
  Strings guessed;
  bool lacks_bounds = false;
  /// Its bounds, which the number of cases has without the keys.
  std::string least;
  std::string most;
};

struct DeclarationContext {
  const Fit& fit;
  const std::vector<ValueType>& types;
  const std::vector<const Rule*>& rules;
  const Names& names;
  const Bounds& bounds;
  Speller& speller;
};

/// From the rules, and where they say nothing, from the samples. Throws UsageError.
Declaration write_declaration(size_t variable, const DeclarationContext& context);

}  // namespace prejudge::statement
