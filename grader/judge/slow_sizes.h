#pragma once

#include "grader/judge/reference_growth.h"

namespace prejudge {

/// The sizes of input on which a reference runs out of time. A brute force does so on every large test, and
/// each time the user would wait. Any number of threads may use it.
class SlowSizes {
 public:
  /// Either may be null. With both, the reference is timed on smaller inputs before the first large one.
  explicit SlowSizes(const Format* format, Stopwatch stopwatch = nullptr)
      : format_(format), stopwatch_(std::move(stopwatch)) {}

  void record(const Content& input, Duration allowed);
  /// Whether it has run out of at least as much time on an input that is no larger, or its growth says
  /// that it would need several times as much.
  bool is_hopeless(const Content& input, Duration allowed);

 private:
  /// In values, or without a format in bytes.
  struct Size {
    uint64_t largest_case = 0;
    uint64_t whole = 0;
  };
  Size measure(const Content& input) const;
  std::optional<ReferenceGrowth> growth();

  const Format* format_;
  Stopwatch stopwatch_;
  std::mutex growth_mutex_;
  std::optional<ReferenceGrowth> growth_;
  std::mutex mutex_;
  std::vector<std::pair<Size, Duration>> time_outs_;
};

}  // namespace prejudge
