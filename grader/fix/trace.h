// A traced run writes `@traceN` to stderr when statement N first runs. Each time that the run has doubled in
// length it writes `@trace;`, and starts afresh. So a trace is short, and survives a crash or a hang.
#pragma once

#include "common/diagnostic.h"
#include "grader/syntax/outline.h"

namespace prejudge {

struct Trace {
  /// The statements that ran, in the order in which they first did.
  std::vector<size_t> order;
  /// Of a long run: those that ran in its last whole period, which is a quarter of it at least.
  std::set<size_t> late;
  /// By a limit.
  bool was_stopped = false;

  bool has(size_t statement) const { return has_item(order, statement); }
};

Trace read_trace(const syntax::Outline& outline, std::string_view stderr_text);

// Causes that one trace shows.

/// For a run that was stopped: the loop that it had entered long before, and never left.
std::optional<Diagnostic> find_spinning_loop(const syntax::Outline& outline, const Trace& trace);

/// A local number of C or C++ that has no first value, where the first statement to name it reads it.
std::optional<Diagnostic> find_uninitialised_read(const syntax::Outline& outline, const Trace& trace);

}  // namespace prejudge
