#pragma once

#include "grader/workflow/outcome.h"

namespace prejudge {

struct Settings {
  unsigned jobs = 1;
  uint64_t seed = 1;
  std::optional<std::string> language;
  Containment containment = Containment::kBestEffort;
  bool keep_going = false;
  bool shrink = true;
  Duration shrink_budget = 10s;
  bool explain = true;
  bool sanitize = false;
  /// For a batch: a source may include no headers from beside it.
  bool submissions_are_strangers = false;
  /// Whether a failing input is saved, and the one saved last time tried first.
  bool remember_failures = true;
  Progress progress = [](const std::string& /*activity*/, std::optional<double> /*done*/) {};
};

/// What every workflow on one problem needs. `problem` must outlive it.
struct Session {
  Session(const Problem& judged, Settings chosen)
      : problem(judged),
        settings(std::move(chosen)),
        workspace(settings.containment),
        toolchain(workspace),
        referee(judged, toolchain) {}

  const Problem& problem;
  Settings settings;
  Workspace workspace;
  Toolchain toolchain;
  Referee referee;

  BuildRequest build_request(const fs::path& solution) const {
    return {.path = solution,
            .language = settings.language,
            .uva = problem.is_uva,
            .headers = !settings.submissions_are_strangers};
  }

  /// Builds `solution` and passes it to `examine`, which fills in the outcome. A source that does not
  /// compile is CE, and a failure of the judge's own is JE. Throws UsageError and Cancelled.
  Outcome assess(const fs::path& solution, const std::function<void(const Build&, Outcome&)>& examine);
};

/// An outcome that blames the judge.
Outcome judge_failure(const Problem& problem, const fs::path& solution, std::string_view cause);

}  // namespace prejudge
