#pragma once

#include <thread>

#include "common/cancel.h"

namespace prejudge {

enum class Next { kContinue, kStop, kNoMore };

/// Runs task(0), task(1), ... on `jobs` threads with the outcome of running them in order: the lowest
/// task that returns kStop or throws ends the loop, every task before it finishes, and those after it
/// are cancelled. kNoMore starts no further task and cancels none. Returns the index that stopped it.
std::optional<uint64_t> run_in_order(uint64_t count, unsigned jobs,
                                     const std::function<Next(uint64_t)>& task);

/// The index of the run_in_order task that this thread is in, or 0.
uint64_t current_task_index();

/// Cancels `work` at the deadline, and then returns false. Any other cancellation passes through.
bool run_until(Clock::time_point deadline, const std::function<void()>& work);

/// The processors that this process may use.
unsigned available_cores();

/// Work on another thread. Dropping it cancels the work and waits for it.
class Background {
 public:
  explicit Background(std::function<void()> work);
  Background(const Background&) = delete;
  ~Background();
  /// Waits, and rethrows what the work threw.
  void finish();

 private:
  CancelToken token_;
  std::exception_ptr error_;
  std::thread thread_;
};

}  // namespace prejudge
