#pragma once

#include "grader/judge/scout.h"

namespace prejudge {

/// Told what is going on and, where it is known, what fraction is done. Called from any thread.
using Progress = std::function<void(const std::string& activity, std::optional<double> done)>;

struct Outcome;

/// How far a rejection is followed into the source.
enum class Advice { kNone, kSuspects, kFix };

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
  Advice advice = Advice::kNone;
  Duration fix_budget = 30s;
  bool applies_fix = false;
  /// For the runs of a search.
  Start start = Start::kWarm;
  /// Whether Ctrl-C, once there is a verdict, ends only the search for a smaller input and a cause.
  bool outlasts_interrupt = false;
  /// Whether a solution may use the headers and modules beside it, and the libraries that the user's
  /// environment names. A stranger's, in a batch, may use neither unless the user says so.
  bool allows_neighbours = true;
  bool allows_own_libraries = true;
  /// The file in which a solution starts, by the path of each that is a folder.
  std::map<std::string, std::string> entries;
  /// For every C and C++ source.
  std::vector<fs::path> include_folders;
  /// Whether a failure may be shrunk through a guess, where the problem has no format.
  bool may_guess = false;
  /// Whether a report may name an option, such as --checker, that would change the verdict.
  bool suggests_options = false;
  /// Whether its score is a grade. It is then judged on the inputs that every other solution gets, and has no
  /// score that rests on an unchecked answer.
  bool is_graded = false;
  /// Whether a failing input is saved, and the one saved last time tried first.
  bool remember_failures = true;
  Progress progress = [](const std::string& /*activity*/, std::optional<double> /*done*/) {};
  /// Told of a rejection as soon as it is certain, ahead of its smallest input and its cause.
  std::function<void(const Outcome&)> announce = [](const Outcome& /*so_far*/) {};
};

CompileLimits compile_limits(const Limits& limits);

/// What does not depend on a problem's tests, and so serves each version of it.
struct BuildContext {
  BuildContext(const Settings& settings, CompileLimits limits)
      : workspace(settings.containment),
        toolchain(workspace, limits, settings.include_folders),
        helpers(toolchain, settings.start) {}

  Workspace workspace;
  Toolchain toolchain;
  Helpers helpers;
};

/// What every workflow on one problem needs. `problem` must outlive it.
struct Session {
  Session(const Problem& judged, const Settings& chosen)
      : Session(judged, chosen, std::make_shared<BuildContext>(chosen, compile_limits(judged.limits))) {}
  /// For another version of `other`'s problem. The two share what they build.
  Session(const Problem& judged, const Session& other) : Session(judged, other.settings, other.builds) {}

  const Problem& problem;
  Settings settings;
  std::shared_ptr<BuildContext> builds;
  Workspace& workspace = builds->workspace;
  Toolchain& toolchain = builds->toolchain;
  Helpers& helpers = builds->helpers;
  Referee referee;
  Scout scout;
  /// For a package that states no time limit: the one that its submissions imply.
  struct {
    std::mutex mutex;
    bool was_tried = false;
    std::optional<Duration> limit;
  } inference;

  BuildRequest build_request(const fs::path& solution) const;

  /// For a workflow that validates inputs.
  void note_skipped_validators(Caveats& caveats) const;

 private:
  Session(const Problem& judged, Settings chosen, std::shared_ptr<BuildContext> shared)
      : problem(judged),
        settings(std::move(chosen)),
        builds(std::move(shared)),
        referee(judged, helpers),
        scout(referee, helpers, settings.start) {}
};

}  // namespace prejudge
