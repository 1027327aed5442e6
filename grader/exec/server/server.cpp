// The part of a warm server that talks to the launcher. It runs inside the sandbox, and is trusted with
// nothing.
//
// A native program gets it preloaded or linked in, Python calls it through ctypes, and Java through JNI.
// It needs no C++ runtime and allocates nothing, so that a run finds the heap as a fresh process would. It
// goes through syscall(), since a contestant may well have a variable that is named `close`.
#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

#include "grader/exec/server/protocol.h"

namespace prejudge::protocol {
namespace {

Order order;
std::array<int, kMaxFiles + 1> files;
int file_count = 0;

[[noreturn]] void give_up() {
  _exit(1);
}

void tell(Notice::Kind kind, long value = 0) {
  const Notice notice{kind, static_cast<int32_t>(value)};
  if (syscall(SYS_write, kServerSocket, &notice, sizeof notice) < 0) give_up();
}

void receive_order() {
  alignas(cmsghdr) static std::array<char, CMSG_SPACE(sizeof files)> control;
  iovec data{&order, sizeof order};
  msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
  const long size = syscall(SYS_recvmsg, kServerSocket, &message, 0);
  const cmsghdr* header = CMSG_FIRSTHDR(&message);
  if (size <= 0 || header == nullptr) give_up();
  const size_t bytes = header->cmsg_len - CMSG_LEN(0);
  std::memcpy(files.data(), CMSG_DATA(header), bytes);
  file_count = static_cast<int>(bytes / sizeof(int));
}

void place_files() {
  for (int i = 0; i < file_count; ++i) syscall(SYS_dup3, files[i], i, 0);
}

void close_received_files() {
  for (int i = 0; i < file_count; ++i) syscall(SYS_close, files[i]);
}

/// Lets go of a run's files, and keeps their numbers taken.
void park_files() {
  const long nothing = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDWR);
  if (nothing < 0) give_up();
  for (int fd = 0; fd < kServerSocket; ++fd) syscall(SYS_dup3, nothing, fd, 0);
  if (nothing >= kServerSocket) syscall(SYS_close, nothing);
}

long make_copy(int* own_thread_id) {
  // The processors differ on which of the last two arguments is the address. The other is not read.
  return syscall(SYS_clone, kCopyFlags, 0, 0, own_thread_id, own_thread_id);
}

void become_run() {
  syscall(SYS_setpgid, 0, 0);
  syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
  place_files();
  if (syscall(SYS_close_range, file_count, ~0U, 0) == 0) return;
  close_received_files();  // Linux before 5.9.
  for (int fd = file_count; fd <= kServerSocket; ++fd) syscall(SYS_close, fd);
}

/// Returns in each copy, and never in the server.
void serve_by_forking() {
  // The C library keeps the thread's id there, and a copy has another.
  int* own_thread_id = nullptr;
  if (syscall(SYS_prctl, PR_GET_TID_ADDRESS, &own_thread_id, 0, 0, 0) != 0) give_up();
  park_files();
  tell(Notice::Kind::kReadyToFork);
  for (;;) {
    receive_order();
    const long copy = make_copy(own_thread_id);
    if (copy == 0) return become_run();
    close_received_files();
    tell(Notice::Kind::kForked, copy);
  }
}

/// The server was started with as many arguments as each run has.
void replace_last_arguments(int count, char** arguments) {
  char* const end = order.arguments.data() + order.arguments_size;
  for (const char* at = order.arguments.data(); at < end; ++at) count -= *at == '\0' ? 1 : 0;
  for (char* word = order.arguments.data(); word < end; word += std::strlen(word) + 1)
    arguments[count++] = word;
}

/// Runs before the program's own initialisers. The GNU C library passes it main's arguments.
[[gnu::constructor(101)]] void serve_native_program(int count, char** arguments) {
  if (getenv(kServeVariable) == nullptr) return;
  for (const char* ours : {kServeVariable, "LD_PRELOAD", "LD_BIND_NOW"}) unsetenv(ours);
  serve_by_forking();
  replace_last_arguments(count, arguments);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): JNI fixes the names.
extern "C" {

/// For Python. Returns in each copy, with the size of its arguments.
uint32_t prejudge_serve_by_forking() {
  serve_by_forking();
  return order.arguments_size;
}

const char* prejudge_arguments() {
  return order.arguments.data();
}

// For WarmJava.java, which describes them. JNI passes each its environment and class first.

void Java_WarmJava_reportReady(void* /*environment*/, void* /*type*/) {
  park_files();
  tell(Notice::Kind::kReadyToShare);
}

int32_t Java_WarmJava_awaitRun(void* /*environment*/, void* /*type*/) {
  receive_order();
  place_files();
  close_received_files();
  return static_cast<int32_t>(order.arguments_size);
}

int8_t Java_WarmJava_argumentByte(void* /*environment*/, void* /*type*/, int32_t index) {
  return static_cast<int8_t>(order.arguments[index]);
}

void Java_WarmJava_releaseFiles(void* /*environment*/, void* /*type*/) {
  park_files();
}

void Java_WarmJava_reportEnd(void* /*environment*/, void* /*type*/, int32_t status, uint8_t is_clean) {
  tell(is_clean != 0 ? Notice::Kind::kFinished : Notice::Kind::kFinishedForGood, status);
}
}
// NOLINTEND(readability-identifier-naming)

}  // namespace prejudge::protocol
