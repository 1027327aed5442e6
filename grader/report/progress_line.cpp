#include "grader/report/progress_line.h"

#include <sys/ioctl.h>

#include <cmath>

#include "common/escape.h"
#include "common/unicode.h"
#include "grader/report/style.h"

namespace prejudge {

ProgressLine::ProgressLine() : enabled_(is_terminal(STDERR_FILENO)) {}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(visible_, false)) std::fputs("\r\033[K", stderr);
}

void ProgressLine::show(const std::string& activity, std::optional<double> done) {
  constexpr size_t kBarWidth = 20;
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  const auto now = Clock::now();
  if (done && origin_ && now - shown_at_ < 80ms) return;
  std::string line;
  if (done) {
    if (!origin_) origin_ = {now, *done};
    const double fraction = std::clamp(*done, 0.0, 1.0);
    line = fmt::format("[{:<{}}] {:3.0f}% ", std::string(static_cast<size_t>(fraction * kBarWidth), '#'),
                       kBarWidth, 100 * fraction);
    const double elapsed = in_seconds(now - origin_->first);
    if (elapsed > 1 && fraction > origin_->second) {
      line +=
          format_duration(from_seconds(std::ceil(elapsed * (1 - fraction) / (fraction - origin_->second)))) +
          " left  ";
    }
  } else {
    origin_.reset();
  }
  winsize window{};
  const size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 1 ? window.ws_col : 80;
  std::fputs(fmt::format("\r\033[K{}", start_within(line + printable_line(activity), width - 1)).c_str(),
             stderr);
  shown_at_ = now;
  visible_ = true;
}

}  // namespace prejudge
