#pragma once

#include "grader/judge/options.h"
#include "grader/judge/oracle.h"
#include "grader/judge/status.h"

namespace prejudge {

/// What one command has built. It depends on no plan, and so serves each that the command makes.
struct BuildContext {
  BuildContext(Options given, const Limits& limits);

  const Options options;
  Workspace workspace;
  Toolchain toolchain;
  Helpers helpers;
};

/// A plan, and the means to carry it out. It is a handle: a copy shares everything.
class Session {
  struct Parts {
    Parts(JudgePlan made, std::shared_ptr<BuildContext> shared);

    std::shared_ptr<BuildContext> builds;
    const JudgePlan plan;
    Referee referee;
    Oracle oracle;
  };

  Session(std::shared_ptr<Parts> parts, Status& shown_to, unsigned cores)
      : parts_(std::move(parts)), status(shown_to), jobs(cores) {}

  std::shared_ptr<Parts> parts_;

 public:
  Session(const JudgePlan& made, const Options& given, Status& shown_to = Status::silent());

  /// Another plan of the same command. The two share what they build.
  Session with_plan(JudgePlan other) const {
    return {std::make_shared<Parts>(std::move(other), parts_->builds), status, jobs};
  }
  /// For each of many solutions that are judged side by side.
  Session on_one_core() const { return {parts_, Status::silent(), 1}; }

  /// `entry` is the file in which a folder of sources starts.
  BuildRequest request_for(const fs::path& solution, const std::string& entry = "") const;
  Build build(const BuildRequest& request) const;

  const JudgePlan& plan = parts_->plan;
  const Options& options = parts_->builds->options;
  Workspace& workspace = parts_->builds->workspace;
  Toolchain& toolchain = parts_->builds->toolchain;
  Helpers& helpers = parts_->builds->helpers;
  Referee& referee = parts_->referee;
  Oracle& oracle = parts_->oracle;
  Status& status;
  /// The runs that one solution may have at once.
  const unsigned jobs;
};

}  // namespace prejudge
