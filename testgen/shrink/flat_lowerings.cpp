#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

/// What the later variables do when one is lowered.
enum class Follow { kKeep, kFromTop, kTop, kBottom, kSameShift, kOppositeShift };

/// False if a later variable is left without a legal value.
bool follow(const Format& format, const Values& old, size_t lowered, Follow how, Values& values) {
  const Wide shift = values[lowered] - old[lowered];
  for (size_t i = lowered + 1; i < values.size(); ++i) {
    const Range range = format.variables[i].range(values);
    if (range.empty()) return false;
    const Wide below_top = format.variables[i].range(old).high - old[i];
    const std::array<Value, 6> targets{old[i],    range.high - below_top, range.high,
                                       range.low, old[i] + shift,         old[i] - shift};
    values[i] = range.clamp(targets[static_cast<size_t>(how)]);
  }
  return true;
}

}  // namespace

CaseSource flat_lowerings(const Format& format, const Case& values, size_t variable, Rungs rungs) {
  using enum Follow;
  const Values old = values.values();
  std::vector<Case> cases;
  Values lowered = old;
  for (const Value lower : ladder(format.variables[variable].range(old), old[variable], rungs)) {
    const auto first = std::ssize(cases);
    lowered[variable] = lower;
    for (const Follow how : {kKeep, kFromTop, kTop, kBottom, kSameShift, kOppositeShift}) {
      if (!follow(format, old, variable, how, lowered)) continue;
      Case candidate = Case::of(lowered);
      if (std::find(cases.begin() + first, cases.end(), candidate) == cases.end())
        cases.push_back(std::move(candidate));
    }
  }
  return CaseSource::of(std::move(cases));
}

}  // namespace prejudge
