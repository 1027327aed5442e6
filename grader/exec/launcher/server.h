#pragma once

#include <optional>

#include "grader/exec/launcher/calls.h"
#include "grader/exec/launcher/spawn.h"
#include "grader/exec/server/protocol.h"

namespace prejudge::launcher {

/// The launcher's end of its warm server, of which it has at most one. A program's own code may run in the
/// server, so it is held to the limits as well, and nothing that it says is taken on trust.
class Server {
 public:
  bool is_ready() const { return process_ > 0; }
  /// Whether each run is a copy of it. If not, runs take place within it.
  bool forks() const { return forks_; }
  pid_t process() const { return process_; }
  int socket() const { return socket_.get(); }

  /// Returns the end to start a server with. Invalid if the system refuses.
  Fd connect();
  /// Takes a started program that says it is ready. False if it is in no state to serve.
  bool adopt(pid_t process, protocol::Notice notice, const protocol::Request& limits,
             const CallRecord& calls);
  /// The caller ends the process.
  void forget();
  /// Kills it. The caller reaps it.
  void stop() const;

  bool send_order(const Job& job, int stderr_fd) const;
  /// Lets it fork once, after an order. Returns the copy, or a negative number if it does anything else.
  pid_t await_copy(const Fd& watched_calls);
  /// Nothing if it has hung up.
  std::optional<protocol::Notice> receive() const;

  /// From here on it should be waiting for an order.
  void start_resting();
  /// Whether it has since taken the time or the memory of a whole run.
  bool is_restless();

 private:
  Fd socket_;
  pid_t process_ = -1;
  bool forks_ = false;
  protocol::Request limits_;
  /// Unknown until the first look, which most rests are too short for.
  std::optional<int64_t> rested_at_us_;
};

}  // namespace prejudge::launcher
