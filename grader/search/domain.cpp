#include "grader/search/domain.h"

#include "grader/spec/load.h"

namespace prejudge {
namespace {

/// About half a day on one core, at a few million cases or a thousand runs a second.
constexpr Wide kMostCases = 100'000'000'000;
constexpr Wide kMostRuns = 50'000'000;
Wide reach(const Format& format) {
  return std::min(kMostCases, kMostRuns * std::min(format.cases.most_generated, kLargestChunk));
}

/// How many values of a variable a proof might take, the most first.
Values widths_to_try(const Format& format, size_t index) {
  const Variable& variable = format.variables[index];
  if (variable.adds_length()) return {4};
  Values widths{999'999'999, 999'999, 999, 99};
  // Where later variables can be narrowed too, leave this one a fair range.
  const bool has_later = format.is_flat && index + 1 < format.variables.size() && !variable.role.is_used;
  if (!has_later) widths.insert(widths.end(), {9, 2});
  return widths;
}

/// Narrows the variables in turn until minutes would do.
std::string suggest_where(const Format& format) {
  constexpr int kShareOfReach = 200;
  std::vector<Narrowing> narrowings;
  Strings flags;
  bool is_enough = false;
  for (const FreeCount& free : free_counts(format)) {
    constexpr Value kLongest = 3;
    if (free.variable == SIZE_MAX) continue;
    const Range lengths = free.count->extent.within(0, std::max(free.count->extent.low, kLongest));
    narrowings.push_back({free.count->slot, lengths.low, lengths.high});
    flags.push_back(fmt::format("--where 'len({})={}..{}'", format.variables[free.variable].name, lengths.low,
                                lengths.high));
  }
  for (size_t i = 0; i < format.variables.size() && !is_enough; ++i) {
    const Variable& variable = format.variables[i];
    if (variable.type.kind == Type::Kind::kChoice || variable.source) continue;
    const Value low = variable.extent.simplest();
    narrowings.push_back({i, low, low});
    Value& high = narrowings.back().high;
    for (const Value width : widths_to_try(format, i)) {
      high = std::min(std::max(width, low + width / 2), variable.extent.high);
      const DomainCursor::Size size = DomainCursor(format, narrowings).remaining();
      is_enough = size.exact && size.positions <= reach(format) / kShareOfReach;
      if (is_enough) break;
    }
    const int decimals = variable.type.decimals;
    flags.push_back(fmt::format("--where {}={}..{}", variable.name, format_scaled(low, decimals),
                                format_scaled(high, decimals)));
  }
  return join(flags, " ");
}

}  // namespace

std::string ProofScope::in_words() const {
  const std::string cases =
      where.empty() ? "every legal case" : "every legal case with " + join(where, " and ");
  return shard.count == 1 ? cases : fmt::format("shard {}/{} of {}", shard.index, shard.count, cases);
}

Domain find_domain(const JudgePlan& plan, const ProofScope& scope) {
  const Format& format = require_format(plan.spec, "prove");
  if (!plan.can_judge_any_input()) throw UsageError("prove needs answers: name a reference in the spec");
  const std::vector<Narrowing> narrowings =
      mapped(scope.where, [&](const std::string& text) { return Narrowing::parse(format, text); });
  DomainCursor cursor(format, narrowings);
  const DomainCursor::Size size = cursor.remaining();
  if (size.positions == 0) throw UsageError("no legal case lies within --where");

  const auto [first, end] = size.exact ? scope.shard.span(size.positions) : std::pair<Wide, Wide>();
  if (!size.exact || end - first > reach(format)) {
    const std::string rough =
        replace_all(fmt::format("{:.2g}", static_cast<double>(size.positions)), "e+", "e");
    const bool can_count = size.exact && size.positions < INT64_MAX;
    const std::string exact =
        can_count ? " (" + with_commas(static_cast<uint64_t>(size.positions)) + ")" : "";
    throw UsageError(
        "this domain has {} {} cases{}, which is out of reach. Narrow it, for example with\n  {}",
        size.exact ? "about" : "more than", rough, exact, suggest_where(format));
  }
  cursor.skip(first);
  return {std::move(cursor), static_cast<uint64_t>(end - first)};
}

}  // namespace prejudge
