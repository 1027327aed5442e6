// What the grader and its launcher say to each other, one packet a message.
//
// The launcher gets its policy as arguments and a socket as descriptor 3. It sends a Hello, and then
// answers each Request with a Reply. If asked, it sends one more Reply ahead of that, to say that the program
// has closed its output. Closing the socket ends the launcher and all that it runs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace prejudge::protocol {

inline constexpr int kSocket = 3;
/// Standard input, standard output, and files that the program gets as descriptors 3 and up.
inline constexpr size_t kMaxFiles = 6;
inline constexpr size_t kMaxRequestBytes = 65536;
/// The launcher keeps this much of the start of stderr, this much of its end, and of a collected file.
inline constexpr size_t kKeptBytes = 16384;
inline constexpr int kMaxProcesses = 64;
inline constexpr int kMaxThreads = 512;
inline constexpr int kMaxOpenFiles = 256;
/// Only allocations this large are watched: the kernel refuses no smaller one on a working machine.
inline constexpr uint32_t kLargeAllocation = 512 << 20;

enum Protection : uint8_t { kRlimits, kNamespaces, kLandlock, kSeccomp, kProtectionCount };

struct Hello {
  /// For each protection: 0 if it is in force, else the errno with which it was refused.
  std::array<int, kProtectionCount> refusal{};
  /// Nonzero if the system call filter is in force without its listener: the errno with which that was
  /// refused.
  int listener_refusal = 0;
};

enum class Task : uint8_t {
  kRun,
  /// Runs the command until it is ready to serve, and keeps it so. See server/protocol.h.
  kStartServer,
  /// Has the server make the run. Only the arguments count, of the command.
  kRunWarm,
};

/// Followed by NUL-terminated strings: the names of the files to collect, and those of the links to make,
/// each with slashes between them; the path of the executable; and its arguments, from argv[0].
struct Request {
  Task task = Task::kRun;
  int64_t cpu_us = 0;
  int64_t wall_us = 0;
  uint64_t memory_bytes = 0;
  uint64_t stack_bytes = 0;
  uint64_t output_bytes = 0;
  /// Trace the program, to tell a stack overflow from any other segmentation fault.
  bool inspect_crash = false;
  bool fixed_addresses = false;
  bool report_closed_output = false;
  bool merge_stderr = false;
};

/// Why the launcher ended a program.
enum class Stop : uint8_t { kNone, kCpu, kWall, kStarved, kMemory, kOutput, kScratch, kRestricted };

/// Followed by the kept stderr, then each collected file as NAME/BYTES and a NUL.
struct Reply {
  /// The program has closed its output and runs on. No other field is set, and its real Reply follows.
  bool output_closed = false;
  /// Nonzero if the program never started: the errno of the step that `detail` names.
  int setup_error = 0;
  /// That step was the last one, execve.
  bool failed_to_execute = false;
  int wait_status = 0;
  Stop stop = Stop::kNone;
  bool allocation_refused = false;
  bool stack_overflow = false;
  bool may_have_spawned = false;
  /// SIGKILL came from neither the launcher nor the program.
  bool killed_from_outside = false;
  /// The scratch folder is not empty, so this launcher must not run another program.
  bool spent = false;
  /// A server is ready for the next run.
  bool has_server = false;
  /// Each run takes place within that server, and is no copy of it.
  bool server_is_shared = false;
  /// The server did not take the run up.
  bool server_failed = false;
  int64_t cpu_us = 0;
  int64_t wall_us = 0;
  uint64_t memory_bytes = 0;
  uint64_t output_bytes = 0;
  uint32_t stderr_size = 0;
  /// The failed step, or the restricted call.
  std::array<char, 64> detail{};
};

}  // namespace prejudge::protocol
