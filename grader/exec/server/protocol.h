// What a launcher and a warm server say to each other, one packet a message.
//
// A server is a program that has been started as far as its own first statement. It says that it is ready.
// For each run it then gets an Order, with the run's descriptors, and answers with a Notice.
#pragma once

#include <sched.h>

#include <array>
#include <csignal>
#include <cstdint>

#include "grader/exec/protocol.h"

namespace prejudge::protocol {

/// The descriptors below it are kept for a run's own.
inline constexpr int kServerSocket = kMaxFiles + 1;
/// Set for a native program, to make it a fork server.
inline constexpr const char* kServeVariable = "PREJUDGE_SERVE";
/// As fork() would, but the copy is the launcher's child. That so learns its end, time and memory as ever.
inline constexpr uint64_t kCopyFlags = CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD;

struct Order {
  uint32_t arguments_size = 0;
  /// Each ends with a NUL.
  std::array<char, 1020> arguments{};
};

struct Notice {
  enum class Kind : uint32_t {
    /// Each run will be a copy of the server, and a child of the launcher's.
    kReadyToFork,
    /// Each run will take place within the server.
    kReadyToShare,
    /// The value is the copy's process id.
    kForked,
    /// The value is the run's exit status.
    kFinished,
    /// The same, and the run has left something behind that the next could see.
    kFinishedForGood,
  };
  Kind kind;
  int32_t value;
};

}  // namespace prejudge::protocol
