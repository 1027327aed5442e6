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
  /// For a batch: a source may use no file from beside it.
  bool submissions_are_strangers = false;
  /// Whether a failing input is saved, and the one saved last time tried first.
  bool remember_failures = true;
  Progress progress = [](const std::string& /*activity*/, std::optional<double> /*done*/) {};
};

CompileLimits compile_limits(const Limits& limits);

/// What every workflow on one problem needs. `problem` must outlive it.
struct Session {
  Session(const Problem& judged, Settings chosen)
      : problem(judged),
        settings(std::move(chosen)),
        workspace(settings.containment),
        toolchain(workspace, compile_limits(judged.limits)),
        referee(judged, toolchain) {}

  const Problem& problem;
  Settings settings;
  Workspace workspace;
  Toolchain toolchain;
  Referee referee;
  /// For a package that states no time limit: see time_limit.h.
  struct {
    std::mutex mutex;
    bool was_tried = false;
    std::optional<Duration> limit;
  } inference;

  BuildRequest build_request(const fs::path& solution) const {
    return {.path = solution,
            .language = settings.language,
            .uva = problem.is_uva,
            .neighbours = settings.submissions_are_strangers ? Neighbours::kNone : Neighbours::kNamed};
  }

  /// Builds `solution` and passes it to `examine`, which fills in the outcome. A source that does not
  /// compile is CE, and a failure of the judge's own is JE. Throws UsageError and Cancelled.
  Outcome assess(const fs::path& solution, const std::function<void(const Build&, Outcome&)>& examine);

  /// What holds of every result of this session: the problem's assumptions, and the machine's shortcomings.
  Caveats standing_caveats() const;
  /// For a workflow that validates inputs.
  void note_skipped_validators(Caveats& caveats) const;
};

/// An outcome that blames the judge.
Outcome judge_failure(const Problem& problem, const fs::path& solution, std::string_view cause);

}  // namespace prejudge
