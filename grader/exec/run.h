#pragma once

#include "common/content.h"
#include "common/named_files.h"
#include "grader/exec/protocol.h"

namespace prejudge {

struct RunLimits {
  Duration cpu;
  Duration wall;
  uint64_t memory;
  uint64_t stack;
  uint64_t output;

  /// The wall limit and the stack limit follow from the others.
  static RunLimits of(Duration cpu, uint64_t memory, uint64_t output) {
    return {cpu, cpu + std::max<Duration>(cpu / 2, 500ms), memory, memory - std::min(memory / 2, 8 * kMiB),
            output};
  }
};

/// How a run is to come from a warm server. The request's command then starts that server.
struct WarmStart {
  /// So many words at the end of the command are this run's own.
  size_t arguments = 0;
  /// The CPU time in which the server must be ready.
  Duration timeout{};
};

struct RunRequest {
  /// Starts with the path of the executable.
  Strings command;
  RunLimits limits;
  /// The program finds these as /dev/fd/3, /dev/fd/4, ...
  std::vector<int> extra_files;
  /// Names in the scratch folder that lead to those files, in their order.
  Strings links;
  /// Sandbox::run() gives the input and takes the output through these.
  NamedFiles named_files;
  /// Whether the standard streams will do as well.
  bool may_ignore_named_files = false;
  /// Files in the scratch folder to bring back.
  Strings collect;
  bool inspect_crash = false;
  /// Turns address randomisation off, where the system allows that.
  bool fixed_addresses = false;
  /// Sends stderr to the output, where all of it is kept.
  bool merges_stderr = false;
  /// The program's argv[0], if that is not its path.
  std::string invoked_as;
  /// Called if the program closes its output and runs on.
  std::function<void()> on_output_closed;
  std::optional<WarmStart> warm;
};

/// The facts of one run. It holds no opinion: see grader/judge.
struct RunResult {
  using Stop = protocol::Stop;

  int exit_status = 0;
  /// The signal that ended it, or 0.
  int signal = 0;
  Stop stop = Stop::kNone;
  std::string restricted_call;
  bool allocation_refused = false;
  /// Known only with RunRequest::inspect_crash.
  bool stack_overflow = false;
  /// Whether it may have tried to start a thread or a process.
  bool may_have_spawned = false;
  /// Whether it read from the standard input that it was given.
  bool read_input = true;
  /// Whether it printed, and left the file that was named for its output empty.
  bool ignored_output_file = false;
  /// Its time and memory are then not those of a fresh process, and no verdict may rest on it.
  bool was_warm = false;
  /// Of a warm run: the next will have to start the server again.
  bool used_up_server = false;

  Duration cpu{};
  Duration wall{};
  uint64_t memory = 0;
  uint64_t output_size = 0;

  Content output;
  /// Its start and its end.
  std::string stderr_text;
  /// The starts of those files of RunRequest::collect that were there, by name.
  std::map<std::string, std::string> collected;

  bool succeeded() const { return exit_status == 0 && signal == 0 && stop == Stop::kNone; }
};

}  // namespace prejudge
