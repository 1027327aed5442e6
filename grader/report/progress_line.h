#pragma once

#include "common/base.h"

namespace prejudge {

/// One line on stderr that rewrites itself, with a bar and the time left. Silent off a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  void show(const std::string& activity, std::optional<double> done);
  void clear();

 private:
  bool enabled_;
  std::mutex mutex_;
  bool visible_ = false;
  Clock::time_point shown_at_;
  /// The first measure of the current stretch of work, from which the rate is taken.
  std::optional<std::pair<Clock::time_point, double>> origin_;
};

}  // namespace prejudge
