#pragma once

#include "testgen/infer/reading.h"

namespace prejudge::infer {

/// A part that may come next in a case. The less it costs, the more usual it is.
struct Proposal {
  Part part;
  int cost = 0;
  /// The layout's number of variables, with it.
  size_t variables = 0;
};

/// The parts that could follow `layout` at `cursor`, going by the first line or two there.
std::vector<Proposal> propose_parts(const Layout& layout, const Cursor& cursor);

/// Whether problems end their inputs so: with zeros, with -1, or with one word.
bool looks_like_terminator(const TextLine& line);

}  // namespace prejudge::infer
