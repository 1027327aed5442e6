#include "grader/judge/reference_growth.h"

#include <cmath>

#include "testgen/generate/generator.h"
#include "testgen/text/input.h"

namespace prejudge {
namespace {

constexpr uint64_t kFirstCap = 16;
/// Beyond the start-up. Less is too noisy to compare.
constexpr Duration kTellingTime = 40ms;
constexpr Duration kLongestRung = 500ms;
constexpr double kLeastExponent = 1.6;
constexpr double kGreatestExponent = 2;

struct Rung {
  uint64_t size;
  Duration time;
};

std::optional<Rung> climb(const Format& format, uint64_t cap, Duration limit, const Stopwatch& stopwatch) {
  Random random(cap);
  Case values;
  if (!Generator(format).generate({.kind = CaseKind::kMax, .size_cap = cap}, random, values))
    return std::nullopt;
  // From here on, the measuring would cost as much as a test.
  if (4 * values.size() > format.heaviest_case) return std::nullopt;
  const std::optional<Input> input = make_input(format, {&values, 1});
  const std::optional<Duration> time = input ? stopwatch(Content(input->text), limit) : std::nullopt;
  if (!time) return std::nullopt;
  return Rung{values.size(), *time};
}

}  // namespace

double ReferenceGrowth::predict_seconds(uint64_t other_size) const {
  return in_seconds(time) * std::pow(static_cast<double>(other_size) / static_cast<double>(size), exponent);
}

std::optional<ReferenceGrowth> measure_reference_growth(const Format& format, const Stopwatch& stopwatch) {
  const std::optional<Rung> first = climb(format, kFirstCap, kLongestRung, stopwatch);
  if (!first || first->time >= kLongestRung) return std::nullopt;
  const Duration start_up = first->time;
  const Duration telling = std::max(kTellingTime, start_up);
  Rung last{first->size, {}};
  uint64_t cap = kFirstCap;
  while (last.time < telling) {
    cap *= last.time < telling / 8 ? 4 : 2;
    const std::optional<Rung> next = climb(format, cap, start_up + kLongestRung, stopwatch);
    if (!next || next->size <= last.size) return std::nullopt;
    last = {next->size, next->time - start_up};
  }
  // Both times are telling, so a table that is built from some size on is not taken for growth.
  const std::optional<Rung> twice = climb(format, 2 * cap, start_up + 4 * last.time, stopwatch);
  if (!twice || twice->size <= last.size || twice->time <= start_up) return std::nullopt;
  const double exponent = std::log(in_seconds(twice->time - start_up) / in_seconds(last.time)) /
                          std::log(static_cast<double>(twice->size) / static_cast<double>(last.size));
  if (exponent < kLeastExponent) return std::nullopt;
  return ReferenceGrowth{twice->size, twice->time - start_up, std::min(exponent, kGreatestExponent)};
}

}  // namespace prejudge
