#include "common/parallel.h"

#include <sched.h>

#include <deque>

namespace prejudge {
namespace {

thread_local uint64_t task_index = 0;

class OrderedLoop {
 public:
  OrderedLoop(uint64_t count, unsigned jobs, const std::function<Next(uint64_t)>& task)
      : end_(count), task_(task), workers_(std::clamp<uint64_t>(count, 1, jobs)) {}

  std::optional<uint64_t> run() {
    std::deque<Background> others;
    for (size_t i = 1; i < workers_.size(); ++i) others.emplace_back([this, i] { work(workers_[i]); });
    work(workers_[0]);
    for (Background& other : others) other.finish();
    throw_if_cancelled();
    if (error_) std::rethrow_exception(error_);
    return stopped_;
  }

 private:
  struct Worker {
    CancelToken token;
    uint64_t index = 0;
  };

  void work(Worker& worker) {
    const CancelToken::Scope scope(worker.token);
    const uint64_t outer_index = task_index;
    while (take(worker)) {
      if (workers_.size() > 1) task_index = worker.index;
      try {
        throw_if_cancelled();
        const Next next = task_(worker.index);
        if (next == Next::kStop) stop_at(worker.index, nullptr);
        if (next == Next::kNoMore) {
          const std::lock_guard lock(mutex_);
          end_ = 0;
        }
      } catch (...) {
        stop_at(worker.index, std::current_exception());
      }
    }
    task_index = outer_index;
  }

  bool take(Worker& worker) {
    const std::lock_guard lock(mutex_);
    if (next_ >= end_) return false;
    worker.index = next_++;
    return true;
  }

  void stop_at(uint64_t index, std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (stopped_ && *stopped_ < index) return;
    stopped_ = index;
    error_ = std::move(error);
    end_ = 0;
    for (Worker& worker : workers_) {
      if (worker.index > index) worker.token.cancel();
    }
  }

  std::mutex mutex_;
  uint64_t next_ = 0;
  uint64_t end_;
  const std::function<Next(uint64_t)>& task_;
  std::vector<Worker> workers_;
  std::optional<uint64_t> stopped_;
  std::exception_ptr error_;
};

}  // namespace

std::optional<uint64_t> run_in_order(uint64_t count, unsigned jobs,
                                     const std::function<Next(uint64_t)>& task) {
  return OrderedLoop(count, jobs, task).run();
}

uint64_t current_task_index() {
  return task_index;
}

bool run_until(Clock::time_point deadline, const std::function<void()>& work) {
  CancelToken out_of_time;
  const Background timer([&] {
    wait_readable(-1, std::max(std::chrono::duration_cast<Duration>(deadline - Clock::now()), Duration()));
    out_of_time.cancel();
  });
  try {
    const CancelToken::Scope scope(out_of_time);
    work();
    return true;
  } catch (const Cancelled&) {
    throw_if_cancelled();
    return false;
  }
}

unsigned available_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return static_cast<unsigned>(CPU_COUNT(&allowed));
}

Background::Background(std::function<void()> work)
    : thread_([this, work = std::move(work)] {
        const CancelToken::Scope scope(token_);
        try {
          work();
        } catch (...) {
          error_ = std::current_exception();
        }
      }) {}

Background::~Background() {
  if (!thread_.joinable()) return;
  token_.cancel();
  thread_.join();
}

void Background::finish() {
  if (thread_.joinable()) thread_.join();
  if (error_) std::rethrow_exception(error_);
}

}  // namespace prejudge
