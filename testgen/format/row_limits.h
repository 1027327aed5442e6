// How many rows a repeat has room for.
#pragma once

#include "testgen/format/format.h"

namespace prejudge {

/// The vertices of a graph, given the values read before it.
Range vertices_of(const Format& format, const Graph& graph, Environment values);

/// Holds every number of rows that the rules of a repeat allow, given the values read before it.
Range possible_rows(const Format& format, const Repeat& repeat, const Environment& values);

/// `range` less the values that `variable` cannot have as the count of one of `repeats`, as far as that can
/// be told yet.
Range within_row_limits(const Format& format, const std::vector<const Repeat*>& repeats, size_t variable,
                        Range range, const Environment& values);

/// Whether two rows are the same as soon as their edges are, and must not be.
bool needs_distinct_edges(const Repeat& repeat);

}  // namespace prejudge
