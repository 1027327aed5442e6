#include "testgen/enumerate/domain.h"
#include "testgen/generate/extremes.h"
#include "testgen/generate/related_values.h"
#include "testgen/groups/groups.h"
#include "testgen/groups/plan.h"

namespace prejudge {
namespace {

using enum TestGroup::Kind;
using Groups = std::vector<TestGroup>;

/// A domain that takes no more runs, and has no more cases, than these is tested whole.
constexpr uint64_t kRunsForWholeDomain = 256;
constexpr uint64_t kCasesInWholeDomain = 10'000;

constexpr uint64_t kGuessedLongCases = 7;
/// However many the spec allows.
constexpr uint64_t kMostCases = 200'000;

uint64_t count_extremes(const Format& format) {
  return extreme_styles(format, {}).size();
}

bool has_twins(const Format& format) {
  return std::ranges::any_of(find_twins(format),
                             [](const std::optional<size_t>& twin) { return twin.has_value(); });
}

/// All in which the suite of a flat format, whose cases are a few numbers each, differs from any other's.
struct Profile {
  /// Where the spec does not say, a real test is taken to hold so many of the heaviest cases.
  uint64_t heavy_cases;
  /// Of each sweep, and of the sweep of edge cases.
  uint64_t many;
  uint64_t edges;
  /// What is hard for such cases.
  TestGroup special;
  /// Maximal inputs go through so many shapes, and large random ones come before them.
  uint64_t shapes;
  uint64_t large;
};

Profile choose_profile(const Format& format) {
  // Where an input holds few cases, many cases would mean many runs.
  const uint64_t per_input = std::min<uint64_t>(format.cases.most_generated, 200);
  const bool is_single = per_input == 1;
  if (format.is_flat) {
    const TestGroup extremes{
        .name = "extremes", .kind = kExtremes, .count = count_extremes(format), .timed = is_single};
    return {.heavy_cases = 100,
            .many = 50 * per_input,
            .edges = 50 * per_input,
            .special = extremes,
            .shapes = is_single ? 3U : 1U,
            .large = 0};
  }
  const uint64_t least_tricky = is_single && !has_twins(format) ? 6 : 24;
  const TestGroup tricky{
      .name = "tricky", .kind = kTricky, .count = std::max(per_input, least_tricky), .timed = is_single};
  return {.heavy_cases = kGuessedLongCases,
          .many = 5 * per_input,
          .edges = 72,
          .special = tricky,
          .shapes = count_extremes(format),
          .large = 2};
}

void add_lopsided(const Format& format, Groups& groups) {
  const uint64_t count = lopsided_styles(format, {}).size();
  if (count == 0) return;
  groups.push_back({.name = "lopsided", .kind = kLopsided, .count = count});
  if (!format.cases.states_count()) groups.back().guessed_per_input = kGuessedLongCases;
}

/// Each case costs a run.
Groups one_case_at_a_time(const Format& format, const Profile& profile) {
  Groups groups{{.name = "small", .kind = kSmall, .count = 30},
                {.name = "edge", .kind = kEdge, .count = 27},
                profile.special,
                {.name = "random", .kind = kRandom, .count = 12, .size_cap = 200}};
  if (profile.large > 0) groups.push_back({.name = "large", .kind = kRandom, .count = profile.large});
  add_lopsided(format, groups);
  groups.push_back({.name = "max", .kind = kMax, .count = profile.shapes});
  return groups;
}

/// How many of the very smallest cases one input has room for.
uint64_t most_small_cases(const Format& format) {
  const CaseSizes smallest = case_sizes(format, Caps(format.slot_names.size(), 0), 1);
  Wide most =
      std::min<Wide>(format.cases.most_generated, kValuesPerInput / std::max<Wide>(smallest.values, 1));
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (!variable.sum) continue;
    const Value each =
        variable.extent.low * (variable.role.has_series() ? smallest.sizes[variable.totals.length] : 1);
    most = std::min(most, *variable.sum / std::max<Value>(each, 1));
  }
  return static_cast<uint64_t>(std::max<Wide>(most, 1));
}

/// Inputs that are full of maximal cases, and go through all the extremes.
void add_maximal(const Format& format, const Profile& profile, Groups& groups) {
  TestGroup max{.name = "max", .kind = kMax, .count = format.cases.most_generated};
  if (!format.cases.states_count()) max.guessed_per_input = profile.heavy_cases;
  const uint64_t per_input = cases_per_input(format, max);
  const uint64_t inputs = (profile.shapes + per_input - 1) / per_input;
  max.count = inputs * per_input;
  groups.push_back(max);
  if (!format.cases.states_count()) return;
  const uint64_t most = most_small_cases(format);
  if (most > per_input) groups.push_back({.name = "max-cases", .kind = kMaxCases, .count = most});
  groups.push_back({.name = "most-cases", .count = std::min(format.cases.most_generated, kMostCases)});
}

/// The orders that expose state kept between cases.
void add_orders(const Format& format, Groups& groups) {
  const uint64_t few = std::min<uint64_t>(format.cases.most_generated, 50);
  const auto add = [&](std::string name, uint64_t count, CaseOrder order) {
    groups.push_back({.name = std::move(name), .count = count, .order = order, .size_cap = 30});
    if (!format.cases.states_count()) groups.back().guessed_per_input = 2 * few;
  };
  add("descending", few, CaseOrder::kDescending);
  add("repeated", (few + 1) / 2, CaseOrder::kRepeated);
  add("large-then-small", few, CaseOrder::kLargeThenSmall);
}

Groups many_cases_at_a_time(const Format& format, const Profile& profile) {
  Groups groups{{.name = "small", .kind = kSmall, .count = profile.many, .timed = false},
                {.name = "edge", .kind = kEdge, .count = profile.edges, .timed = false},
                profile.special};
  add_orders(format, groups);
  groups.push_back(
      {.name = "random", .kind = kRandom, .count = profile.many, .timed = false, .size_cap = 100});
  add_lopsided(format, groups);
  add_maximal(format, profile, groups);
  return groups;
}

}  // namespace

std::vector<TestGroup> default_groups(const Format& format) {
  const uint64_t per_input = std::min(format.cases.most_generated, kCasesInWholeDomain);
  const Profile profile = choose_profile(format);
  const auto usual = per_input == 1 ? one_case_at_a_time : many_cases_at_a_time;
  // Nothing can stand in for a listed test that a filter refuses.
  // Under bounds that were read or set by hand, the reference is such a filter.
  const bool may_be_refused = format.is_filtered || (format.is_inferred && format.has_stated_bounds);
  if (may_be_refused) return usual(format, profile);

  std::optional<std::vector<Case>> domain =
      list_small_domain(format, std::min(kRunsForWholeDomain * per_input, kCasesInWholeDomain));
  Groups groups;
  if (domain && !domain->empty()) {
    groups.push_back({.name = "all",
                      .kind = kListed,
                      .count = domain->size(),
                      .timed = per_input == 1,
                      .listed = std::move(*domain)});
    if (per_input > 1) add_orders(format, groups);
    if (per_input > 1) add_maximal(format, profile, groups);
  } else {
    groups = usual(format, profile);
  }
  if (format.cases.least == 0 && format.cases.most > 1)
    groups.insert(groups.begin(), {.name = "no-cases", .count = 0});
  return groups;
}

TestGroup default_generated_group() {
  return {.name = "generated", .kind = kExternal, .count = 20};
}

}  // namespace prejudge
