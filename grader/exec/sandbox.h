#pragma once

#include "grader/exec/launcher_link.h"

namespace prejudge {

/// Runs programs under one policy, from any number of threads. It keeps a launcher for each thread
/// that is running at once, so namespaces and filters are made once and not for each run.
class Sandbox {
 public:
  Sandbox(Workspace& workspace, SandboxPolicy policy) : workspace_(workspace), policy_(std::move(policy)) {}

  /// Feeds `input` and captures the output. A lost launcher is replaced and the run repeated.
  RunResult run(const RunRequest& request, const Content& input);

  /// Runs on the caller's descriptors, once. The caller holds a MachineShare.
  RunResult run_connected(const RunRequest& request, int input, int output);

 private:
  RunResult run_on_streams(const RunRequest& request, const Content& input);
  RunResult run_on_named_files(RunRequest request, const Content& input);

  Workspace& workspace_;
  SandboxPolicy policy_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<LauncherLink>> idle_;
};

/// Runs a program that does nothing, so that the workspace knows which protections this machine gives.
void probe_protections(Workspace& workspace);

/// Calls `attempt` until it does not throw LauncherLost, three times at most.
template <class Attempt>
auto surviving_lost_launchers(Attempt attempt) {
  for (int retries = 2;; --retries) {
    try {
      return attempt();
    } catch (const LauncherLost&) {
      if (retries == 0) throw;
    }
  }
}

}  // namespace prejudge
