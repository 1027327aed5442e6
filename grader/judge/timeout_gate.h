#pragma once

#include <condition_variable>

#include "grader/judge/decide.h"

namespace prejudge {

/// Keeps a solution that hangs from doing so on every core at once. Only the earliest unfinished test gets
/// the whole time limit. A later one gets a few times what any run has needed so far, and if that is too
/// little it waits for its turn. Any number of threads may use it.
class TimeoutGate {
 public:
  /// Held while a test runs. Tests are numbered from 0, and each must be taken.
  class Place {
   public:
    Place(TimeoutGate& gate, uint64_t test) : gate_(gate), test_(test) {}
    Place(const Place&) = delete;
    ~Place();

    /// Calls `run` with a time that it may take, until it needs no more or has had the whole `limit`. Throws
    /// Cancelled.
    Judgement run_in_turn(Duration limit, const std::function<Judgement(Duration)>& run);
    /// No later test is to have a turn.
    void end_suite() { ends_suite_ = true; }

   private:
    TimeoutGate& gate_;
    uint64_t test_;
    bool ends_suite_ = false;
  };

 private:
  /// The caller holds the lock.
  Duration allowance(uint64_t test, Duration limit) const;

  std::mutex mutex_;
  std::condition_variable changed_;
  uint64_t earliest_ = 0;
  /// Those after the earliest.
  std::set<uint64_t> finished_;
  Duration slowest_{};
};

}  // namespace prejudge
