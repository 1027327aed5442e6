#pragma once

#include <sys/types.h>

#include "common/base.h"
#include "grader/exec/run.h"
#include "grader/exec/workspace.h"

namespace prejudge {

/// What the programs of one sandbox may see and do.
struct SandboxPolicy {
  /// Besides the system's own programs and libraries.
  std::vector<fs::path> readable;
  /// A real folder to work in. Without one, each run gets an empty scratch folder.
  std::optional<fs::path> work_folder;
  bool may_fork = true;
  Strings environment;
  /// For the user's own tools: no containment, and the user's environment.
  bool trusted = false;
};

/// The launcher, or the program, was killed from outside. Running again may work.
struct LauncherLost : JudgeError {
  using JudgeError::JudgeError;
};

/// The grader's end of one launcher. Dropping it ends the launcher and whatever that is running.
class LauncherLink {
 public:
  LauncherLink(Workspace& workspace, const SandboxPolicy& policy);
  LauncherLink(const LauncherLink&) = delete;
  ~LauncherLink();

  /// Throws JudgeError if the program could not be started, cold or warm, and Cancelled.
  RunResult run(const RunRequest& request, int input, int output);
  bool is_reusable() const { return !spent_ && !running_; }

 private:
  struct Answer {
    protocol::Reply reply;
    /// Valid until the next request.
    std::string_view rest;
  };
  struct Server {
    /// All about it that a run cannot change.
    Strings settings;
    Clock::time_point retires_at;
  };

  Answer ask(protocol::Task task, const RunRequest& request, int input, int output);
  Answer ask_warm(const RunRequest& request, int input, int output);
  void start_server(const RunRequest& request);
  void send_request(protocol::Task task, const RunRequest& request, int input, int output);
  /// For the length of `grace` it does not heed a cancellation.
  std::string_view receive(Duration timeout, std::chrono::milliseconds grace = {});

  Workspace& workspace_;
  bool trusted_;
  TemporaryFolder folder_;
  Fd socket_;
  pid_t process_ = -1;
  std::vector<char> packet_;
  std::optional<Server> server_;
  bool greeted_ = false;
  bool running_ = false;
  bool spent_ = false;
};

/// Starts `command` with exactly this environment, with `socket` as descriptor 3 and /dev/null as its
/// standard streams. The caller reaps it. Throws JudgeError.
pid_t start_process(const Strings& command, const Strings& environment, int socket);

}  // namespace prejudge
