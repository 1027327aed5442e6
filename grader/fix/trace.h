// A traced run writes `@traceN` to stderr when statement N first runs. Each time that the run has doubled in
// length it writes `@trace;`, and starts afresh. So a trace is short, and survives a crash or a hang.
#pragma once

#include "grader/syntax/outline.h"

namespace prejudge {

struct Trace {
  /// The statements that ran, in the order in which they first did.
  std::vector<size_t> order;
  /// Of a long run: those that ran in its last whole period, which is a quarter of it at least.
  std::set<size_t> late;
  /// By a limit.
  bool was_stopped = false;

  bool has(size_t statement) const { return std::ranges::find(order, statement) != order.end(); }
};

Trace read_trace(const syntax::Outline& outline, std::string_view stderr_text);

}  // namespace prejudge
