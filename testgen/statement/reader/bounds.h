#pragma once

#include "testgen/statement/reader/names.h"
#include "testgen/statement/reader/rules.h"

namespace prejudge::statement {

enum class End { kLeast, kMost };

/// One end of a variable's range.
struct Limit {
  /// In terms of what is read before it. All of them hold.
  std::vector<Term> terms;
  /// For a real number: whether the constant itself is left out.
  bool is_strict = false;
  std::set<size_t> sentences;
};

/// Turns inequalities into bounds as far as it can, as a spec draws values from bounds and only checks
/// conditions. In 1 ≤ l < r ≤ n, l gets n-1 through r.
class Bounds {
 public:
  /// All of these must outlive it.
  Bounds(const std::vector<const Rule*>& rules, const std::vector<ValueType>& types, const Names& names);

  Limit limit_of(size_t variable, End end) const;
  /// Whether the bounds say all that this inequality does.
  bool absorbs(const Rule& inequality) const;

 private:
  /// The side of an inequality that bounds `variable` at that end, if it does.
  static const Term* other_side(const Rule& rule, size_t variable, End end);
  /// As far as `term` can go, in terms that `viewer` may use. Without a viewer, as a constant.
  std::optional<Term> extreme(const Term& term, End end, std::optional<size_t> viewer,
                              std::set<size_t> open) const;
  Limit stated_limit(size_t variable, End end, std::optional<size_t> viewer,
                     const std::set<size_t>& open) const;
  Limit outer_limit(size_t variable, End end) const;
  void drop_idle_terms(Limit& limit, End end) const;
  /// A series may be empty, so 1 ≤ u < v ≤ n does not make n at least 2.
  bool may_be_absent(const Term& term, size_t variable) const;
  bool may_use(size_t viewer, size_t variable) const;
  bool needs_steady_bounds(size_t variable) const;
  /// The other end of an edge, for a variable that is one.
  std::optional<size_t> other_end(size_t variable) const;

  const std::vector<const Rule*>& rules_;
  const std::vector<ValueType>& types_;
  const Names& names_;
};

}  // namespace prejudge::statement
