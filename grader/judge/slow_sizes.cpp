#include "grader/judge/slow_sizes.h"

#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// A smaller case is likelier to be slow for its values than for its size.
constexpr uint64_t kLeastSlowSize = 500;
constexpr uint64_t kLeastInputToPredict = 16 * kKiB;
constexpr double kMarginOfPrediction = 3;

}  // namespace

SlowSizes::Size SlowSizes::measure(const Content& input) const {
  if (format_ == nullptr) return {input.size(), input.size()};
  Size size;
  validate(*format_, input, [&](const Case& values) {
    size.largest_case = std::max<uint64_t>(size.largest_case, values.size());
    size.whole += values.size();
  });
  return size;
}

void SlowSizes::record(const Content& input, Duration allowed) {
  const Size size = measure(input);
  const std::lock_guard lock(mutex_);
  if (size.largest_case >= kLeastSlowSize) time_outs_.emplace_back(size, allowed);
}

std::optional<ReferenceGrowth> SlowSizes::growth() {
  const std::lock_guard lock(growth_mutex_);
  if (format_ != nullptr && stopwatch_) growth_ = measure_reference_growth(*format_, stopwatch_);
  stopwatch_ = nullptr;
  return growth_;
}

bool SlowSizes::is_hopeless(const Content& input, Duration allowed) {
  const std::optional<ReferenceGrowth> steep = input.size() >= kLeastInputToPredict ? growth() : std::nullopt;
  std::unique_lock lock(mutex_);
  const std::vector<std::pair<Size, Duration>> known = time_outs_;
  lock.unlock();
  if ((known.empty() && !steep) || input.size() < kLeastSlowSize) return false;
  const Size size = measure(input);
  if (steep && steep->predict_seconds(size.largest_case) > kMarginOfPrediction * in_seconds(allowed))
    return true;
  return std::ranges::any_of(known, [&](const std::pair<Size, Duration>& slow) {
    return slow.first.largest_case <= size.largest_case && slow.first.whole <= size.whole &&
           allowed <= slow.second;
  });
}

}  // namespace prejudge
