// The system call filter.
//
// Installing a filter costs more than the rest of a small run's set-up, so the launcher installs it
// once, on itself, and programs inherit it. The launcher's own calls pass because they carry a random
// key in an argument that the call ignores. A program cannot read the filter, and exec clears the
// registers.
#pragma once

#include <cstdint>

#include "common/fd.h"

namespace prejudge::launcher {

/// What the launcher does about a call that the filter hands to it.
enum class CallKind { kSpawn, kSignal, kAllocate, kExit, kForbidden };

struct WatchedCall {
  CallKind kind;
  const char* name;
};

/// Returns the descriptor on which watched calls arrive; invalid, with errno set, if refused.
Fd install_filter();

WatchedCall identify_call(int number, uint32_t architecture);

/// The key. clone takes it as its third argument, every other call as its sixth.
uint64_t filter_key();

/// A system call that the filter lets through.
long own_call(long number, long first = 0, long second = 0, long third = 0, long fourth = 0, long fifth = 0);

[[noreturn]] void own_exit(int status);

}  // namespace prejudge::launcher
