#include "grader/exec/launcher/server.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <cstring>

#include "grader/exec/launcher/processes.h"
#include "grader/exec/launcher/seccomp.h"
#include "grader/exec/send_files.h"

namespace prejudge::launcher {

using protocol::Notice;

Fd Server::connect() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return {};
  socket_ = Fd(ends[0]);
  return Fd(ends[1]);
}

bool Server::adopt(pid_t process, Notice notice, const protocol::Request& limits, const CallRecord& calls) {
  forks_ = notice.kind == Notice::Kind::kReadyToFork;
  if (!forks_ && notice.kind != Notice::Kind::kReadyToShare) return false;
  const Descendants tree = find_descendants();
  if (calls.forked || tree.processes.size() != 1) return false;
  // A copy would lack the other threads.
  if (forks_ && (calls.spawned || tree.threads.size() != 1)) return false;
  process_ = process;
  limits_ = limits;
  if (forks_) leave_out_of_descendants(process);
  return true;
}

void Server::forget() {
  socket_.close();
  process_ = -1;
  leave_out_of_descendants(-1);
}

void Server::stop() const {
  own_call(SYS_kill, process_, SIGKILL);
}

bool Server::send_order(const Job& job, int stderr_fd) const {
  static protocol::Order order;
  order.arguments_size = 0;
  for (const char* word : std::span(job.command).first(job.command.size() - 1).subspan(1)) {
    const size_t size = std::strlen(word) + 1;
    if (order.arguments_size + size > order.arguments.size()) return false;
    std::memcpy(order.arguments.data() + order.arguments_size, word, size);
    order.arguments_size += static_cast<uint32_t>(size);
  }
  std::vector<int> files{job.files[0].get(), job.files[1].get(), stderr_fd};
  for (const Fd& extra : std::span(job.files).subspan(2)) files.push_back(extra.get());
  const size_t size = sizeof order.arguments_size + order.arguments_size;
  return send_files(socket_.get(), {&order, size}, files, MSG_DONTWAIT);
}

pid_t Server::await_copy(const Fd& watched_calls) {
  constexpr int kLookMs = 5;
  // A busy machine may keep it waiting for long.
  constexpr int kMostLooks = 2000;
  int listener = watched_calls.get();
  for (int looks = 0; looks < kMostLooks;) {
    std::array<pollfd, 3> events{
        {{protocol::kSocket, POLLIN, 0}, {listener, POLLIN, 0}, {socket(), POLLIN, 0}}};
    if (poll(events.data(), events.size(), kLookMs) <= 0) ++looks;
    if (events[0].revents != 0 || (looks > 0 && is_restless())) return -1;
    // The calls that follow are the run's.
    if (events[1].revents != 0 && !allow_server_to_fork(std::exchange(listener, -1), process_)) return -1;
    if (events[2].revents == 0) continue;
    const std::optional<Notice> notice = receive();
    if (!notice || notice->kind != Notice::Kind::kForked || notice->value <= 0 || notice->value == process_)
      return -1;
    siginfo_t state{};
    const bool is_our_child = waitid(P_PID, notice->value, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
    return is_our_child ? notice->value : -1;
  }
  return -1;
}

std::optional<Notice> Server::receive() const {
  Notice notice{};
  if (recv(socket_.get(), &notice, sizeof notice, MSG_DONTWAIT) != sizeof notice) return std::nullopt;
  return notice;
}

void Server::start_resting() {
  rested_at_us_.reset();
}

bool Server::is_restless() {
  const int64_t used = cpu_us(process_);
  if (!rested_at_us_) rested_at_us_ = used;
  return used - *rested_at_us_ > limits_.cpu_us || resident_bytes(process_) > limits_.memory_bytes;
}

}  // namespace prejudge::launcher
