#include "testgen/generate/generator.h"

#include "testgen/format/read_parts.h"

namespace prejudge {
namespace {

constexpr int kAttempts = 300;
/// Many members of a family may be illegal, and each must be quick to pass over.
constexpr int kAttemptsInFamily = 30;
/// Attempts that got further than this many values are too costly to repeat for long.
constexpr uint64_t kCostly = 2000;
constexpr int kCostlyAttempts = 8;
/// Those that follow halve their sizes, which is enough to get from the greatest to a cheap one.
constexpr int kMostCostlyAttempts = 30;
/// A maximal case keeps its sizes for so many attempts, if they are cheap.
constexpr int kAttemptsAtFullSize = 100;

void make_lighter(Style& style, uint64_t values) {
  style.size_cap = std::min(style.size_cap, values) / 2;
  if (style.size_cap == 0) style.values_cap = kMaxValuesInCase;
}

/// Its values give way first. Then sizes that were held at their least may grow a little.
void loosen_maximal(const Format& format, Style& style, int attempt) {
  constexpr Value kSmall = 16;
  style.edges = Style::Edges::kAsDeclared;
  style.relation = Relation::kNone;
  style.mix.reset();
  ++style.variant;
  if (attempt >= 2 || style.shapes.empty())
    style.shapes.assign(format.variables.size(), attempt % 3 == 0 ? Shape::kMixed : Shape::kUniform);
  if (attempt % 4 != 0) return;
  for (Value& cap : style.caps) {
    if (cap < kSmall) ++cap;
  }
}

void loosen(Style& style, int attempt) {
  if (attempt <= 3) return;
  style.kind = CaseKind::kRandom;
  style.shapes.clear();
  style.caps.clear();
  if (style.size_cap < kMaxValuesInCase && attempt % 8 == 0) style.size_cap = 2 * style.size_cap + 1;
  if (attempt > 20) style.magnitude_cap = kUnbounded;
}

}  // namespace

Made Generator::generate(const Style& style, Random& random, Case& result, const FamilyMember* member) {
  const Drawer::Result first = drawer_.draw(style, member, random, result);
  if (first == Drawer::Result::kDrawn) return true;
  return try_again(style, first, random, result, member);
}

Made Generator::try_again(Style style, Drawer::Result first, Random& random, Case& result,
                          const FamilyMember* member) {
  const int attempts = member != nullptr ? kAttemptsInFamily : kAttempts;
  const bool is_maximal = style.kind == CaseKind::kMax;
  Effort effort;
  int costly = 0;
  Drawer::Result drawn = first;
  for (int attempt = 1; drawn != Drawer::Result::kDrawn; ++attempt) {
    if (const std::optional<size_t> condition = drawer_.broken_condition()) {
      ++refusals_[*condition];
      ++effort.discarded;
    }
    if (drawn == Drawer::Result::kImpossible || attempt == attempts || costly == kMostCostlyAttempts)
      return {false, effort};
    const std::optional<Drawer::Shortfall>& shortfall = drawer_.shortfall();
    if (drawn == Drawer::Result::kTooLarge) {
      make_lighter(style, style.values_cap);
    } else if (result.size() > kCostly && ++costly > kCostlyAttempts) {
      make_lighter(style, result.size());
      effort.fell_short = is_maximal;
    } else if (is_maximal && attempt < kAttemptsAtFullSize) {
      if (!shortfall || attempt > 1) loosen_maximal(format_, style, attempt);
      if (shortfall) {
        style.caps.resize(format_.slot_names.size(), kNoCap);
        style.caps[shortfall->slot] = shortfall->reached;
      }
    } else {
      loosen(style, attempt);
      effort.fell_short = is_maximal;
    }
    drawn = drawer_.draw(style, member, random, result);
  }
  return {true, effort};
}

Format read_workable_format(const Yaml& input, const Restriction& restriction) {
  Format format = read_format(input, restriction);
  // With conditions, one success may be luck, and so may one failure.
  const int trials = format.conditions.empty() ? 1 : 4;
  const int most_failures = format.conditions.empty() ? 0 : 1;
  Generator generator(format);
  Random random(0);
  Case trial;
  int failures = 0;
  for (int i = 0; i < trials && failures <= most_failures; ++i) {
    if (!generator.generate({.size_cap = 4}, random, trial)) ++failures;
  }
  if (failures <= most_failures) return format;

  const std::vector<uint64_t>& refusals = generator.refusals();
  const auto worst = std::ranges::max_element(refusals);
  if (worst == refusals.end() || *worst == 0)
    input.at("vars").fail_at_key("no case satisfies all of these constraints");
  const StatedCondition stated =
      conditions_of(input, restriction)[static_cast<size_t>(worst - refusals.begin())];
  stated.node->fail(
      fmt::format("nearly no case meets '{}': it refused {}", stated.text, counted(*worst, "attempt")),
      "tighten the bounds in vars, or write a generator");
}

}  // namespace prejudge
