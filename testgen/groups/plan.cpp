#include "testgen/groups/plan.h"

#include <numeric>

#include "common/hash.h"

namespace prejudge {
namespace {

constexpr uint64_t kCoreFirst = 150;
constexpr uint64_t kCoreLast = 60;
constexpr uint64_t kCoreSpread = 190;
constexpr uint64_t kFirstDensePart = 4000;
constexpr uint64_t kLargestPart = 100'000;

}  // namespace

uint64_t cases_per_input(const Format& format, const TestGroup& group) {
  if (group.kind == TestGroup::Kind::kMaxCases) return group.count;
  const bool is_full_size = group.kind == TestGroup::Kind::kMax || group.kind == TestGroup::Kind::kLopsided;
  const uint64_t wanted = group.count * (group.order == CaseOrder::kRepeated ? 2 : 1);
  const uint64_t values_in_case = is_full_size ? format.heaviest_case : format.variables.size();
  uint64_t most = std::min({wanted, format.cases.most_generated, group.guessed_per_input.value_or(kUnbounded),
                            kValuesPerInput / values_in_case});
  const Environment greatest = format.has_sums() ? case_sizes(format, {}, 1).sizes : Environment();
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (!variable.sum) continue;
    // A family's cases keep their size, and pack() starts another input when one is full.
    Value each = is_full_size ? variable.extent.high : variable.extent.low;
    if (is_full_size && variable.role.has_series()) each = greatest[variable.totals.sum];
    most = std::min(most, static_cast<uint64_t>(*variable.sum / std::max<Value>(each, 1)));
  }
  return std::max<uint64_t>(most, 1);
}

PlannedTest::PlannedTest(std::string name, const Format& format, std::shared_ptr<const CaseSource> source,
                         uint64_t first, uint64_t count)
    : name_(std::move(name)), format_(&format), source_(std::move(source)), first_(first), count_(count) {}

PlannedTest::PlannedTest(std::string name, const Format& format, std::shared_ptr<const CaseSource> source,
                         uint64_t seed)
    : name_(std::move(name)),
      format_(&format),
      source_(std::move(source)),
      count_(source_->size),
      is_sweep_(true) {
  if (count_ <= 2 * (kCoreFirst + kCoreLast + kCoreSpread)) return;
  for (uint64_t i = 0; i < kCoreFirst; ++i) core_.push_back(i);
  Random random(hash64(name_, seed));
  const uint64_t stride = (count_ - kCoreFirst - kCoreLast) / kCoreSpread;
  for (uint64_t i = 0; i < kCoreSpread; ++i) core_.push_back(kCoreFirst + i * stride + random.below(stride));
  for (uint64_t i = count_ - kCoreLast; i < count_; ++i) core_.push_back(i);
  const uint64_t largest = std::clamp<uint64_t>(kValuesPerInput / format.heaviest_case, 500, kLargestPart);
  for (uint64_t end = 0, size = std::min(kFirstDensePart, largest); end < count_;
       size = std::min(5 * size, largest)) {
    end = std::min(end + size, count_);
    ends_.push_back(end);
  }
}

PlannedTest PlannedTest::sample(uint64_t most, uint64_t seed) const {
  constexpr uint64_t kEnds = kCoreFirst + kCoreLast;
  const auto original_index = [most, count = count_, salt = hash64(name_, seed)](uint64_t index) {
    if (index < kCoreFirst) return index;
    if (index >= most - kCoreLast) return count - (most - index);
    const auto start_of = [&](uint64_t stretch) {
      return static_cast<uint64_t>(kCoreFirst +
                                   Wide{stretch - kCoreFirst} * (count - kEnds) / (most - kEnds));
    };
    return start_of(index) + Random(salt, index).below(start_of(index + 1) - start_of(index));
  };
  const auto make = [all = *source_, original_index](uint64_t index, Case& values) {
    return all.make(original_index(index), values);
  };
  return {name_, *format_, std::make_shared<const CaseSource>(CaseSource{most, make}), seed};
}

std::vector<uint64_t> PlannedTest::half_of_core(size_t part) const {
  constexpr uint64_t kThinning = 6;
  std::vector<uint64_t> indices;
  for (uint64_t i = 0; i < core_.size(); ++i) {
    const bool is_in_spread = i >= kCoreFirst && i < kCoreFirst + kCoreSpread;
    const bool is_at_an_end = i < kCoreFirst / 2 || i + kCoreLast / kThinning >= core_.size();
    const bool is_thin = is_in_spread ? i % kThinning == 0 : is_at_an_end;
    if (is_thin == (part == kThinCore)) indices.push_back(core_[i]);
  }
  return indices;
}

uint64_t PlannedTest::part_size(size_t part) const {
  if (part >= kThinCore) return half_of_core(part).size();
  if (part == 0) return core_.empty() ? count_ : core_.size();
  return ends_[part - 1] - (part == 1 ? 0 : ends_[part - 2]);
}

std::vector<Input> PlannedTest::make(size_t part) const {
  if (core_.empty()) return make_whole();
  if (part >= kThinCore) return pack(*format_, CaseSource(*source_), half_of_core(part));
  if (part == 0) return pack(*format_, CaseSource(*source_), core_);
  return make_range(ends_[part - 1] - part_size(part), ends_[part - 1], core_);
}

std::vector<Input> PlannedTest::make_whole() const {
  return make_range(first_, first_ + count_, {});
}

std::vector<Input> PlannedTest::make_range(uint64_t first, uint64_t end,
                                           const std::vector<uint64_t>& left_out) const {
  std::vector<uint64_t> indices;
  indices.reserve(end - first);
  auto skipped = std::ranges::lower_bound(left_out, first);
  for (uint64_t i = first; i < end; ++i) {
    if (skipped != left_out.end() && *skipped == i) {
      ++skipped;
    } else {
      indices.push_back(i);
    }
  }
  return pack(*format_, CaseSource(*source_), indices);
}

std::string numbered_name(const std::string& name, uint64_t index, uint64_t count) {
  return count == 1 ? name : fmt::format("{}-{:0{}}", name, index + 1, std::to_string(count).size());
}

std::vector<PlannedTest> plan_tests(const Format& format, const TestGroup& group, uint64_t seed) {
  const uint64_t per_input = cases_per_input(format, group);
  const uint64_t sharing = group.kind == TestGroup::Kind::kFamily ? 1 : per_input;
  const auto source = std::make_shared<const CaseSource>(make_source(format, group, seed, sharing));
  if (!group.timed) return {PlannedTest(group.name, format, source, seed)};
  std::vector<PlannedTest> tests;
  const uint64_t count = std::max<uint64_t>((source->size + per_input - 1) / per_input, 1);
  tests.reserve(count);
  for (uint64_t i = 0; i < count; ++i) {
    tests.emplace_back(numbered_name(group.name, i, count), format, source, i * per_input,
                       std::min(per_input, source->size - i * per_input));
  }
  return tests;
}

std::optional<Input> make_substitute(const Format& format, const TestGroup& group, const std::string& name,
                                     uint64_t seed, uint64_t attempt) {
  using enum TestGroup::Kind;
  constexpr std::array<uint64_t, 12> kSizeCaps{kUnbounded, kUnbounded, kUnbounded, kUnbounded, 1000, 100,
                                               30,         10,         5,          3,          2,    1};
  constexpr uint64_t kVariants = 1000;
  if (attempt >= kSizeCaps.size() || group.kind == kFamily || group.count == 0) return std::nullopt;
  const uint64_t per_input = cases_per_input(format, group);
  const bool is_maximal = group.kind == kMax || group.kind == kMaxCases;
  const TestGroup other{.name = name,
                        .kind = is_maximal ? group.kind : kRandom,
                        .count = kVariants + per_input,
                        .size_cap = std::min({group.size_cap, kSizeCaps[attempt],
                                              group.kind == kRandom || is_maximal ? kUnbounded : 8})};
  Random random(hash64(name, seed), attempt);
  const CaseSource source = make_source(format, other, random.next(), per_input);
  std::vector<uint64_t> indices(per_input);
  std::iota(indices.begin(), indices.end(), random.below(kVariants));
  std::vector<Input> inputs = pack(format, source, indices);
  Input input = inputs.empty() ? Input() : std::move(inputs[0]);
  if (is_maximal && format.has_sizes() && other.size_cap < group.size_cap) input.effort.fell_short = true;
  return input;
}

}  // namespace prejudge
