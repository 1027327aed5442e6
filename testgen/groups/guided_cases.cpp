#include "testgen/groups/guided_cases.h"

#include "testgen/shrink/fresh.h"
#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

/// For one comparison.
constexpr size_t kMostTargets = 64;
constexpr uint64_t kMostSumsTried = 6;
constexpr size_t kMostVariablesInSums = 6;
/// What an aim's rank starts from, beside 0 for the very value that was compared.
constexpr uint64_t kRankOfSum = 8;
constexpr uint64_t kRankOfNeighbour = 24;
constexpr size_t kLargestCorpus = 2000;
/// Guided cases stay small, so that their runs are quick.
constexpr uint64_t kLargestFreshSize = 8;
constexpr Value kLargestAimedSize = 300;

Edit set_value(size_t variable, size_t position, Value value) {
  return [=](CaseTree& tree) {
    const std::vector<Value*> values = values_of(tree, variable);
    if (position < values.size()) *values[position] = value;
  };
}

/// Changes the sum of the variables' values by `amount`. Each in turn takes as much as its bounds allow.
Edit spread_over(const Format& format, const std::vector<size_t>& variables, Value amount) {
  return [&format, variables, amount](CaseTree& tree) {
    Value left = amount;
    for (const size_t variable : variables) {
      const Range& extent = format.variables[variable].extent;
      for (Value* value : values_of(tree, variable)) {
        const Value moved = std::clamp(*value + left, extent.low, extent.high);
        left -= moved - *value;
        *value = moved;
      }
    }
  };
}

}  // namespace

GuidedCases::GuidedCases(const Format& format, uint64_t seed) : format_(format), random_(seed, kUnbounded) {
  for (size_t i = 0; i < format.variables.size(); ++i) {
    if (format.variables[i].type.kind == Type::Kind::kInteger) integers_.push_back(i);
  }
}

std::optional<Case> GuidedCases::draw_fresh() {
  constexpr uint64_t kMostBits = 40;
  const Style style{
      .size_cap = 1 + random_.below(kLargestFreshSize),
      .magnitude_cap = random_.one_in(2) ? kUnbounded : uint64_t{8} << random_.below(kMostBits)};
  Case values;
  if (!Generator(format_).generate(style, random_, values)) return std::nullopt;
  return values;
}

std::optional<Case> GuidedCases::next() {
  if (!aims_.empty() && !random_.one_in(4)) {
    const Aim aim = std::move(aims_.extract(aims_.begin()).mapped());
    Case values;
    if (edited(format_, *aim.tree, {aim.edit}).make(0, values)) return values;
  }
  std::optional<Case> fresh = draw_fresh();
  if (!fresh || corpus_.empty() || random_.one_in(3)) return fresh;
  // The newest have been changed least often.
  const Case& kept = corpus_[corpus_.size() - 1 - random_.log_below(corpus_.size())];
  return neighbour_of(format_, kept, *fresh, random_);
}

bool GuidedCases::may_hold(size_t variable, Value value) const {
  const Variable& holder = format_.variables[variable];
  return holder.extent.contains(value) && (!holder.adds_length() || value <= kLargestAimedSize);
}

/// For a comparison of one of the case's own numbers.
void GuidedCases::aim_directly(const Lesson& lesson, uint64_t place, Value own, Value target) {
  const auto [variable, position] = lesson.numbers.at(own);
  std::set<Value>& targets = targets_[place];
  if (!may_hold(variable, target) || targets.size() >= kMostTargets || !targets.insert(target).second) return;
  aims_.emplace(targets.size(), Aim{lesson.tree, set_value(variable, position, target)});
  for (const Value near : {target - 1, target + 1})
    aims_.emplace(kRankOfNeighbour + targets.size(), Aim{lesson.tree, set_value(variable, position, near)});
}

/// For a comparison of computed numbers. Either side may be a sum of the case's numbers, or a difference.
void GuidedCases::aim_by_sums(const Lesson& lesson, const Coverage::Comparison& comparison) {
  uint64_t& tried = sums_tried_[comparison.place];
  if (tried == kMostSumsTried) return;
  const uint64_t rank = kRankOfSum * ++tried;
  std::vector<size_t> addends = integers_;
  std::erase_if(addends, [&](size_t variable) { return format_.variables[variable].adds_length(); });
  const Value gap = comparison.right - comparison.left;
  for (size_t turn = 0; turn < std::min(addends.size(), kMostVariablesInSums); ++turn) {
    for (const Value amount : {gap, -gap})
      aims_.emplace(rank + turn, Aim{lesson.tree, spread_over(format_, addends, amount)});
    for (const Value operand : {comparison.left, comparison.right}) {
      if (may_hold(addends[0], operand))
        aims_.emplace(rank + kRankOfNeighbour, Aim{lesson.tree, set_value(addends[0], 0, operand)});
    }
    std::rotate(addends.begin(), addends.begin() + 1, addends.end());
  }
}

void GuidedCases::learn(const Case& values, const Coverage& coverage) {
  const size_t known = branches_.size();
  branches_.insert(coverage.branches.begin(), coverage.branches.end());
  if (branches_.size() > known && corpus_.size() < kLargestCorpus) corpus_.push_back(values);

  const auto tree = std::make_shared<CaseTree>(CaseTree::of(format_, values));
  Lesson lesson{tree};
  for (const size_t variable : integers_) {
    size_t position = 0;
    for (const Value* value : values_of(*tree, variable)) lesson.numbers[*value] = {variable, position++};
  }
  for (const Coverage::Comparison& comparison : coverage.comparisons) {
    const auto& [place, left, right] = comparison;
    const bool has_left = lesson.numbers.contains(left);
    const bool has_right = lesson.numbers.contains(right);
    // Random cases often have two equal numbers.
    if (has_left && has_right) continue;
    if (has_left) aim_directly(lesson, place, left, right);
    if (has_right) aim_directly(lesson, place, right, left);
    if (!has_left && !has_right) aim_by_sums(lesson, comparison);
  }
}

}  // namespace prejudge
