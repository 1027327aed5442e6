// The system call filter.
//
// Installing a filter costs more than the rest of a small run's set-up, so the launcher installs it
// once, on itself, and programs inherit it. The launcher's own calls pass because they carry a random
// key in an argument that the call ignores. A program cannot read the filter, and exec clears the
// registers.
#pragma once

#include <sched.h>

#include <cstdint>

#include "common/fd.h"

namespace prejudge::launcher {

/// What the launcher does about a call that the filter hands to it.
enum class CallKind { kSpawn, kTimer, kSignal, kAllocate, kExit, kForbidden };

struct WatchedCall {
  CallKind kind;
  const char* name;
};

struct Filter {
  /// The descriptor on which watched calls arrive.
  Fd listener;
  /// Nonzero if there is no filter at all: the errno with which it was refused.
  int refusal = 0;
  /// Nonzero if the filter has no listener. It then decides alone, and ends a program with SIGSYS.
  int listener_refusal = 0;
};

Filter install_filter(bool may_fork);

/// The flags of clone that no program may use.
inline constexpr uint32_t kNewNamespace =
    CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

bool is_watched(int number);
WatchedCall identify_call(int number, uint32_t architecture);

/// The key. clone takes it as its third argument, every other call as its sixth.
uint64_t filter_key();

/// A system call that the filter lets through.
long own_call(long number, long first = 0, long second = 0, long third = 0, long fourth = 0, long fifth = 0);

[[noreturn]] void own_exit(int status);

}  // namespace prejudge::launcher
