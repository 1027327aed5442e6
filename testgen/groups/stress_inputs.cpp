#include "testgen/groups/stress_inputs.h"

#include <bit>

#include "testgen/generate/generator.h"
#include "testgen/groups/plan.h"

namespace prejudge {
namespace {

constexpr uint64_t kRampRuns = 64;
constexpr uint64_t kMostCasesInRun = 30'000;
constexpr uint64_t kUsualSize = 12;
/// One run in so many draws on the written numbers. An edit to a source leaves the others as they were.
constexpr uint64_t kRunsPerFavouring = 3;

/// Small numbers come up often enough as it is. A number itself is twice as likely as each of its neighbours.
Values favourites_from(const Format& format, const Values& written) {
  constexpr Value kSmall = 3;
  Values favourites;
  for (const Value number : std::set<Value>(written.begin(), written.end())) {
    if (magnitude(number) <= kSmall) continue;
    std::set<Value> scales{1};
    for (const Variable& variable : format.variables)
      scales.insert(parse_scaled("1", variable.type.decimals).value());
    for (const Value scale : scales) {
      const Value scaled = number * scale;
      favourites.insert(favourites.end(), {scaled - 1, scaled, scaled, scaled + 1, -scaled});
    }
  }
  std::erase_if(favourites, [&](Value value) {
    return std::ranges::none_of(format.variables,
                                [&](const Variable& variable) { return variable.extent.contains(value); }) &&
           std::ranges::none_of(free_counts(format),
                                [&](const FreeCount& free) { return free.count->extent.contains(value); });
  });
  return favourites;
}

}  // namespace

StressInputs::StressInputs(const Format& format, const std::vector<TestGroup>& groups, uint64_t seed,
                           const Values& written)
    : format_(format),
      seed_(seed),
      has_sizes_(format.has_sizes()),
      favourites_(favourites_from(format, written)) {
  if (!format.is_flat) return;
  notable_.push_back(make_source(format, {.kind = TestGroup::Kind::kEdge, .count = kUnbounded}, seed, 1));
  for (CaseSource& family : family_sources(format, groups, seed)) notable_.push_back(std::move(family));
}

/// The cap on magnitudes doubles from run to run. After that, every fourth run keeps a cap.
void StressInputs::plan_magnitudes(uint64_t index, Random& random, Style& style) const {
  uint64_t bits = 2 + index;
  if (index >= kRampRuns / 2) bits = random.one_in(4) ? 2 + random.below(40) : 64;
  style.magnitude_cap = bits < 64 ? uint64_t{1} << bits : kUnbounded;
  if (bits == 64 && index % kRunsPerFavouring == 0) style.favourites = favourites_;
}

void StressInputs::plan_sizes(uint64_t index, Random& random, Style& style) const {
  // A written number is taken for a size about this often, divided by itself.
  constexpr uint64_t kFavouredValues = 2000;
  if (index < kRampRuns) return;
  // Each fourfold size is eight times as rare, so the large ones take a bounded share of the time.
  style.size_cap = 1 + random.below(kUsualSize);
  while (style.size_cap < kMaxValuesInCase && random.one_in(8)) style.size_cap *= 4;
  if (favourites_.empty() || index % kRunsPerFavouring != 0) return;
  style.favourites = favourites_;
  style.magnitude_cap = kUnbounded;
  const Value size = favourites_[random.below(favourites_.size())];
  if (size <= 0 || size > format_.heaviest_case || !random.one_in(3) || random.below(size) >= kFavouredValues)
    return;
  style.kind = CaseKind::kMax;
  style.size_cap = static_cast<uint64_t>(size);
}

void StressInputs::make_small(uint64_t index, Plan& plan) const {
  constexpr uint64_t kLargestSize = 4 * kUsualSize;
  constexpr uint64_t kLargestWrittenSize = 300;
  Style& style = plan.style;
  plan.cases = std::min(plan.cases, most_small_cases_.value());
  style.size_cap =
      std::min(style.size_cap, style.kind == CaseKind::kMax ? kLargestWrittenSize : kLargestSize);
  if (index % kRunsPerFavouring != 1 || favourites_.empty()) return;
  style.favourites = std::span(favourites_).subspan(index / kRunsPerFavouring % favourites_.size(), 1);
  style.magnitude_cap = kUnbounded;
}

StressInputs::Plan StressInputs::plan(uint64_t index) const {
  constexpr uint64_t kLeastCap = 10;
  Random random(~seed_, index);
  Plan plan{uint64_t{1} << std::min<uint64_t>(index / 2, 20),
            growing_style(index, kRampRuns, kUsualSize, random)};
  uint64_t room = kMostCasesInRun;
  if (has_sizes_) {
    plan_sizes(index, random, plan.style);
    room = std::max<uint64_t>(kMostCasesInRun / 10 / plan.style.size_cap, 1);
  } else {
    plan_magnitudes(index, random, plan.style);
    room = std::max<uint64_t>(format_.is_flat ? room : room / format_.heaviest_case, 1);
  }
  if (most_small_cases_) make_small(index, plan);
  plan.cases = std::max(std::min({plan.cases, room, format_.cases.most_generated}), format_.cases.least);
  plan.style.values_cap = std::max(kValuesPerInput / plan.cases, kLeastCap);
  return plan;
}

uint64_t StressInputs::weight(uint64_t index) const {
  constexpr uint64_t kMostBits = 42;
  const Plan planned = plan(index);
  if (has_sizes_) return planned.style.size_cap;
  return static_cast<uint64_t>(std::bit_width(planned.cases)) +
         std::min<uint64_t>(std::bit_width(planned.style.magnitude_cap), kMostBits);
}

/// For one case of a format that is not flat.
Style StressInputs::vary(Style style, Random& random) const {
  constexpr uint64_t kVariants = 1000;
  style.variant = random.below(kVariants);
  if (style.kind == CaseKind::kRandom && random.one_in(4))
    style.kind = random.one_in(3) ? CaseKind::kEdge : CaseKind::kMax;
  if (random.one_in(3)) add_tricks(style, random);
  using enum Style::Edges;
  if (random.one_in(8)) style.edges = std::array{kAlsoApparent, kLayers, kHub}[random.below(3)];
  return style;
}

std::optional<Input> StressInputs::make(uint64_t index, Magnitudes magnitudes) const {
  Plan planned = plan(index);
  if (magnitudes == Magnitudes::kSmall)
    planned.style.magnitude_cap = std::min(planned.style.magnitude_cap, planned.style.size_cap);
  Random random(seed_, index);
  Generator generator(format_);
  InputBuilder builder(format_);
  const std::vector<CaseSource> notable =
      planned.style.magnitude_cap == kUnbounded ? notable_ : std::vector<CaseSource>();
  Case values;
  Effort effort;
  const auto draw_case = [&]() -> Made {
    // Of eight cases, one is the last again, and two are notable.
    const uint64_t choice = random.below(8);
    if (choice == 0 && builder.cases() > 0 && values.size() > 0) return true;
    if (choice >= 6 && !notable.empty()) {
      const CaseSource& source = notable[random.below(notable.size())];
      if (source.size > 0 && source.make(random.below(source.size), values)) return true;
    }
    if (format_.is_flat) return generator.generate(planned.style, random, values);
    return generator.generate(vary(planned.style, random), random, values);
  };
  for (uint64_t i = 0; i < planned.cases; ++i) {
    const Made made = draw_case();
    effort.discarded += made.effort.discarded;
    if (!made) values.clear();
    if (made && !builder.add(values)) break;
  }
  if (builder.cases() == 0) return std::nullopt;
  Input input = builder.finish();
  input.effort = effort;
  return input;
}

}  // namespace prejudge
