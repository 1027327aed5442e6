#pragma once

#include "testgen/format/case_sizes.h"
#include "testgen/generate/shapes.h"

namespace prejudge {

enum class CaseKind { kRandom, kEdge, kMax };

/// How a variable repeats the values of an earlier one that is like it.
enum class Relation { kNone, kShuffled, kReversed, kOneSwap };

/// What sort of case to make.
struct Style {
  CaseKind kind = CaseKind::kRandom;
  /// For kEdge and kMax: which of the shapes to take.
  uint64_t variant = 0;
  /// The caps give way where the format's own minimum is greater.
  uint64_t size_cap = kUnbounded;
  uint64_t magnitude_cap = kUnbounded;
  uint64_t values_cap = kMaxValuesInCase;
  /// The number of cases that share each sum's bound.
  uint64_t sharing = 1;

  // What follows is left to the kind and the variant unless it is given.
  Caps caps;
  /// By variable.
  std::vector<Shape::Kind> shapes;
  std::optional<Mix> mix;
  Relation relation = Relation::kNone;
  /// Rows that only look like edges may be shaped as a graph too. The last two are shapes of graphs.h.
  enum class Edges { kAsDeclared, kAlsoApparent, kLayers, kHub };
  Edges edges = Edges::kAsDeclared;
  /// Whether it also draws zeros, primes and runs of consecutive values.
  bool is_tricky = false;
  /// Numbers to draw often.
  std::span<const Value> favourites;
};

/// A style whose cases grow from tiny, at step 0, toward full size.
Style growing_style(uint64_t step, uint64_t steps, uint64_t largest_size, Random& random);

/// Makes a style tricky, and more often than not gives it a relation.
void add_tricks(Style& style, Random& random);

/// A spec's `for` and `case`: one case for each combination of the loops.
struct Family {
  std::vector<Range> loops;
  /// By variable: the value that it must take, if any. These see the loops' values after the format's own.
  std::vector<std::optional<Expression>> fixed;
  uint64_t size = 1;
};

/// One case of a family.
struct FamilyMember {
  const Family& family;
  std::span<const Value> loop_values;
};

}  // namespace prejudge
