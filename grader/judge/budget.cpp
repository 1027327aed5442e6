#include "grader/judge/budget.h"

namespace prejudge {

Spent spend(const Budget& budget, unsigned jobs, const std::function<Next(uint64_t)>& step) {
  const auto started = Clock::now();
  std::atomic<bool> is_out_of_time = false;
  std::atomic<uint64_t> taken = 0;
  const std::optional<uint64_t> found = run_in_order(budget.runs, jobs, [&](uint64_t index) {
    if (index > 0 && budget.time && Clock::now() - started >= *budget.time) {
      is_out_of_time = true;
      return Next::kNoMore;
    }
    ++taken;
    return step(index);
  });
  const auto elapsed = std::chrono::duration_cast<Duration>(Clock::now() - started);
  if (found) return {StopReason::kFound, *found + 1, elapsed};
  return {is_out_of_time ? StopReason::kOutOfTime : StopReason::kRunsSpent, taken, elapsed};
}

}  // namespace prejudge
