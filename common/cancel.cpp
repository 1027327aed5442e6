#include "common/cancel.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>

namespace prejudge {
namespace {

thread_local const CancelToken* current_token = nullptr;
CancelToken* signal_token = nullptr;
CancelToken* second_signal_token = nullptr;
std::atomic<int> received_signal = 0;

void on_overstay(int /*timer*/) {
  _exit(128 + received_signal);
}

/// A net below work that never looks at its token. Ctrl-C may still have a report to finish, for which other
/// processes run, so there only this one's own CPU time counts.
void limit_stay(int number) {
  constexpr itimerval kLongestStay{.it_value = {.tv_usec = 900'000}};
  const bool counts_cpu = number == SIGINT;
  signal(counts_cpu ? SIGPROF : SIGALRM, on_overstay);
  setitimer(counts_cpu ? ITIMER_PROF : ITIMER_REAL, &kLongestStay, nullptr);
}

void on_signal(int number) {
  const bool is_second = received_signal.exchange(number) != 0;
  limit_stay(is_second ? SIGTERM : number);
  if (is_second) second_signal_token->cancel();
  signal_token->cancel();
}

}  // namespace

CancelToken::CancelToken() : CancelToken(current_token) {}

CancelToken::CancelToken(const CancelToken* parent)
    : parent_(parent), event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!event_) throw_system_error("make an event descriptor");
}

void CancelToken::cancel() {
  cancelled_ = true;
  eventfd_write(event_.get(), 1);
}

const CancelToken& CancelToken::until_second_signal() {
  return second_signal_token != nullptr ? *second_signal_token : never();
}

const CancelToken& CancelToken::never() {
  static const CancelToken token(nullptr);
  return token;
}

CancelToken::Scope::Scope(const CancelToken& token) : outer_(std::exchange(current_token, &token)) {}
CancelToken::Scope::~Scope() {
  current_token = outer_;
}

void throw_if_cancelled() {
  for (const CancelToken* token = current_token; token != nullptr; token = token->parent_) {
    if (token->cancelled_) throw Cancelled();
  }
}

bool wait_readable(int fd, std::optional<Duration> timeout) {
  std::vector<pollfd> watched{{fd, POLLIN, 0}};
  for (const CancelToken* token = current_token; token != nullptr; token = token->parent_)
    watched.push_back({token->event_.get(), POLLIN, 0});
  const int milliseconds = timeout ? static_cast<int>((timeout->count() + 999) / 1000) : -1;
  while (poll(watched.data(), watched.size(), milliseconds) < 0) {
    if (errno != EINTR) throw_system_error("wait for a descriptor");
  }
  throw_if_cancelled();
  return watched[0].revents != 0;
}

void cancel_on_signals() {
  static CancelToken token;
  static CancelToken second_token(nullptr);
  current_token = signal_token = &token;
  second_signal_token = &second_token;
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Honour nohup.
}

int cancelling_signal() {
  return received_signal;
}

bool was_interrupted() {
  return received_signal == SIGINT;
}

}  // namespace prejudge
