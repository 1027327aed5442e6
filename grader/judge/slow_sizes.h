#pragma once

#include "common/content.h"
#include "testgen/format/format.h"

namespace prejudge {

/// The sizes of input on which a reference has run out of time. A brute force would do so on each larger test
/// too, and every time the user would wait. Any number of threads may use it.
class SlowSizes {
 public:
  /// `format` may be null.
  explicit SlowSizes(const Format* format) : format_(format) {}

  void record(const Content& input, Duration allowed);
  /// Whether it has run out of at least as much time on an input that is no larger.
  bool is_hopeless(const Content& input, Duration allowed);

 private:
  /// In values, or without a format in bytes.
  struct Size {
    uint64_t largest_case = 0;
    uint64_t whole = 0;
  };
  Size measure(const Content& input) const;

  const Format* format_;
  std::mutex mutex_;
  std::vector<std::pair<Size, Duration>> time_outs_;
};

}  // namespace prejudge
