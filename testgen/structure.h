// The rules that concern several values at once.
#pragma once

#include "testgen/format.h"

namespace prejudge {

struct Breach {
  /// The element or row at fault.
  size_t position;
  std::string message;
};

/// Checks `distinct` and `sorted`.
std::optional<Breach> check_order(const Variable& variable, std::span<const int64_t> values);

std::optional<Breach> check_graph(const GraphRules& rules, Range vertices, std::span<const int64_t> from,
                                  std::span<const int64_t> to);

/// The numbers of edges that such a graph can have.
Range possible_edge_counts(const GraphRules& rules, Range vertices);

}  // namespace prejudge
