// The steps by which a model goes beyond its examples.
#pragma once

#include "testgen/infer/model.h"
#include "testgen/infer/widen.h"

namespace prejudge::infer {

/// Nearest first. Each includes those before it.
enum class Reach {
  /// Without the rules that a few samples often keep and statements seldom make, such as a parity.
  kAccidents,
  kOne,
  /// Up to the next power of ten, and to whole alphabets.
  kRoundNumbers,
  /// Without the rules that statements often make, such as distinct or l <= r, if the evidence is thin.
  kPromises,
  kZero,
  kSources,
};

/// Drops the relations, orders and conditions that may be accidents.
void drop_doubtful_rules(Model& model, Reach reach);
/// Stretches the constant bounds and the alphabets.
void stretch_ranges(Model& model, Reach reach, const Mentions& mentions);
/// Lets a graph that need not be connected have no edge. It comes after tidy_bounds(), which leaves no rows
/// empty.
void allow_no_edges(Model& model);

}  // namespace prejudge::infer
