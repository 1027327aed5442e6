#pragma once

#include "grader/judge/scout.h"

namespace prejudge {

/// Told what is going on and, where it is known, what fraction is done. Called from any thread.
using Progress = std::function<void(const std::string& activity, std::optional<double> done)>;

struct Outcome;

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
  /// For the runs of a search.
  Start start = Start::kWarm;
  /// Whether Ctrl-C, once there is a verdict, ends only the search for a smaller input and a cause.
  bool outlasts_interrupt = false;
  /// For a batch: a source may use no file from beside it.
  bool submissions_are_strangers = false;
  /// Whether a failing input is saved, and the one saved last time tried first.
  bool remember_failures = true;
  Progress progress = [](const std::string& /*activity*/, std::optional<double> /*done*/) {};
  /// Told of a rejection as soon as it is certain, ahead of its smallest input and its cause.
  std::function<void(const Outcome&)> announce = [](const Outcome& /*so_far*/) {};
};

CompileLimits compile_limits(const Limits& limits);

/// What every workflow on one problem needs. `problem` must outlive it.
struct Session {
  Session(const Problem& judged, Settings chosen)
      : problem(judged),
        settings(std::move(chosen)),
        workspace(settings.containment),
        toolchain(workspace, compile_limits(judged.limits)),
        helpers(toolchain),
        referee(judged, helpers),
        scout(referee, helpers, settings.start) {}

  const Problem& problem;
  Settings settings;
  Workspace workspace;
  Toolchain toolchain;
  Helpers helpers;
  Referee referee;
  Scout scout;
  /// For a package that states no time limit: the one that its submissions imply.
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

  /// For a workflow that validates inputs.
  void note_skipped_validators(Caveats& caveats) const;
};

}  // namespace prejudge
