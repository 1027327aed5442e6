// What the kernel knows of the processes below the launcher.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace prejudge::launcher {

struct Descendants {
  std::vector<pid_t> processes;
  std::vector<pid_t> threads;
};

/// All of them: the launcher is a subreaper, so orphans stay below it.
Descendants find_descendants();
/// A fork server is no part of any run. What it starts is.
void leave_out_of_descendants(pid_t server);

/// Whether `thread`, which may be a zombie, is the main thread of a child of the launcher's.
bool is_own_child(pid_t thread);

/// Whether `program` runs on, though neither it nor any other of these processes still has `pipe` open.
bool has_closed(pid_t program, int pipe);

// Each of these is 0 for a process that has gone.
int64_t cpu_us(pid_t process);
int64_t reaped_children_cpu_us(pid_t process);
int64_t queued_us(pid_t thread);
uint64_t resident_bytes(pid_t process);
/// Resident memory, with each shared page divided among its users. Slow.
uint64_t proportional_bytes(pid_t process);
uint64_t stack_bytes(pid_t process);

/// Whether the kernel would grant a mapping of this size and kind.
bool can_allocate(uint64_t bytes, int protection, int flags);

/// Whether the static data of an ELF executable is more than the kernel would grant.
bool is_too_large_to_load(const char* executable);

}  // namespace prejudge::launcher
