#pragma once

#include "common/base.h"
#include "common/fd.h"

namespace prejudge {

/// Unwinds work that is no longer wanted. Not a std::exception, so that no error handler swallows it.
struct Cancelled {};

/// Lets one thread stop another. A token is also cancelled when the token of the thread that made it
/// is, and every token descends from the one that Ctrl-C cancels.
class CancelToken {
 public:
  CancelToken();
  void cancel();

  /// For what is still to be done after Ctrl-C. Only a second signal cancels the first, and nothing the
  /// other.
  static const CancelToken& until_second_signal();
  static const CancelToken& never();

  /// Puts the calling thread under a token.
  class Scope {
   public:
    explicit Scope(const CancelToken& token);
    Scope(const Scope&) = delete;
    ~Scope();

   private:
    const CancelToken* outer_;
  };

 private:
  friend void throw_if_cancelled();
  friend void cancel_on_signals();
  explicit CancelToken(const CancelToken* parent);
  friend bool wait_readable(int fd, std::optional<Duration> timeout);
  const CancelToken* parent_;
  Fd event_;
  std::atomic<bool> cancelled_ = false;
};

void throw_if_cancelled();

/// Waits until `fd` can be read; false after `timeout`. Throws Cancelled. A negative `fd` only waits.
bool wait_readable(int fd, std::optional<Duration> timeout = std::nullopt);

/// Makes SIGINT, SIGTERM and SIGHUP cancel the calling thread and all that it starts. A process that is still
/// at work a second later is ended.
void cancel_on_signals();
/// The signal that did so, or 0.
int cancelling_signal();
/// Whether that was Ctrl-C.
bool was_interrupted();

}  // namespace prejudge
