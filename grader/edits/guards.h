// Edits that add a condition. The condition is derived from the values that part failing runs from passing
// ones.
//
// A site's probe makes the program write `@notePLACE VALUE` to stderr for each of its values, whenever it
// gets there.
#pragma once

#include "grader/edits/propose.h"

namespace prejudge::syntax {

/// A condition or a statement, with the numbers that can be named there.
struct GuardSite {
  size_t statement = 0;
  const Part* part = nullptr;
  Strings values;
  SourceEdit probe;
};

/// One for each such part of those statements, in their order.
std::vector<GuardSite> find_guard_sites(const Outline& outline, const std::vector<size_t>& statements);

/// One time that a run got to a site.
struct Visit {
  /// In the order of the site's. NaN for one that was no number.
  std::vector<double> values;
  /// Of a condition.
  bool was_true = false;
};
using Visits = std::vector<Visit>;

Visits read_visits(const GuardSite& site, std::string_view stderr_text);

struct NotedRuns {
  std::vector<Visits> failing;
  std::vector<Visits> passing;
};

struct Guard {
  std::string text;
  std::string opposite;
  /// Of the passing runs, the share in which it holds at some visit.
  double passing_share = 0;
};

/// The comparisons that hold at some visit of every failing run, those that hold in the fewest passing runs
/// first. Each compares a value with another, with a small number or with one of `written`: so none can list
/// the failing inputs.
std::vector<Guard> find_parting_guards(const Strings& values, const std::set<int64_t>& written,
                                       const NotedRuns& runs);

/// `answer` is the one word that all failing runs should have printed, or empty.
std::vector<SourceEdit> propose_guards(const Outline& outline, const GuardSite& site, const NotedRuns& runs,
                                       const std::string& answer);

}  // namespace prejudge::syntax
