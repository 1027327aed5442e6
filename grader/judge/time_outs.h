#pragma once

#include "grader/toolchain/cache.h"

namespace prejudge {

/// The inputs on which the reference has run out of time. One time-out may be a busy machine's, so the next
/// command tries again. Only where that fails too is the input passed over, and only for an hour: a brute
/// force would otherwise cost minutes after each edit. Any number of threads may use it.
class TimeOuts {
 public:
  explicit TimeOuts(const Cache& cache) : cache_(cache) {}

  /// `key` covers the reference, the input and the time that it was given.
  bool is_certain(const std::string& key);
  void record(const std::string& key);

 private:
  uint64_t count_recent(const std::string& key) const;

  const Cache& cache_;
  std::mutex mutex_;
  std::set<std::string> in_this_command_;
};

}  // namespace prejudge
