#include "grader/fix/traits.h"

#include "testgen/shrink/case_tree.h"

namespace prejudge {
namespace {

/// So many cases must lack a trait, and pass.
constexpr size_t kLeastWithout = 30;
/// So many must have it and fail.
constexpr size_t kLeastFailing = 8;
/// "Only when n > 1" is true of most faults, and says nothing.
constexpr Value kLeastThreshold = 4;
constexpr size_t kMostCompared = 6;

/// By variable, all of its values. For a string, its lengths.
using Columns = std::vector<Values>;

struct Trait {
  std::string words;
  std::function<bool(const Columns&)> holds;
  /// Of the cases that have it, the share that must fail.
  double least_share;
};

Columns columns_of(const Format& format, const Case& values) {
  CaseTree tree = CaseTree::of(format, values);
  Columns columns(format.variables.size());
  for (size_t i = 0; i < columns.size(); ++i) {
    for (const Spot& spot : spots_of(tree, i)) {
      const Values& cell = spot.cell->values;
      const Values own = format.variables[i].type.is_string() ? Values{Value{cell.size()}} : cell;
      columns[i].insert(columns[i].end(), own.begin(), own.end());
    }
  }
  return columns;
}

size_t count_distinct(const Values& values) {
  return std::set<Value>(values.begin(), values.end()).size();
}

class TraitFinder {
 public:
  TraitFinder(const Format& format, const JudgedCases& cases) : format_(format) {
    for (const Case& each : std::set<Case>(cases.failing.begin(), cases.failing.end()))
      failing_.push_back(columns_of(format, each));
    for (const Case& each : cases.passing) passing_.push_back(columns_of(format, each));
    for (const Case& each : cases.failing_together) together_.push_back(columns_of(format, each));
  }

  std::optional<CommonTrait> find() {
    std::vector<size_t> singles;
    for (size_t i = 0; i < format_.variables.size(); ++i) {
      const Variable& variable = format_.variables[i];
      const bool is_integer = variable.type.kind == Type::Kind::kInteger;
      if (variable.role.appears_once() && (is_integer || variable.type.is_string())) try_single(i);
      if (variable.role.has_series() && is_integer) try_series(i);
      if (variable.role.appears_once() && is_integer && singles.size() < kMostCompared) singles.push_back(i);
    }
    for (const size_t first : singles) {
      for (const size_t second : singles) try_pair(first, second);
    }
    return best_;
  }

 private:
  void consider(const Trait& trait) {
    if (!std::ranges::all_of(failing_, trait.holds)) return;
    if (!together_.empty() && std::ranges::none_of(together_, trait.holds)) return;
    const auto spared = static_cast<size_t>(std::ranges::count_if(passing_, trait.holds));
    const size_t without = passing_.size() - spared;
    const double share = static_cast<double>(failing_.size()) / static_cast<double>(failing_.size() + spared);
    if (failing_.size() < kLeastFailing) return;
    if (without < kLeastWithout || share < trait.least_share || share <= best_share_) return;
    best_share_ = share;
    const auto holds = [&format = format_, of_columns = trait.holds](const Case& values) {
      return of_columns(columns_of(format, values));
    };
    best_ = {trait.words, holds, failing_.size(), spared, without};
  }

  /// A bound is plain only where the value next to it was seen to pass.
  bool passes_with(size_t variable, Value value) const {
    return std::ranges::any_of(passing_, [&](const Columns& each) { return each[variable][0] == value; });
  }

  void try_single(size_t i) {
    const Variable& variable = format_.variables[i];
    const std::string name = variable.type.is_string() ? "the length of " + variable.name : variable.name;
    const Values seen = mapped(failing_, [&](const Columns& each) { return each[i][0]; });
    const Value least = *std::ranges::min_element(seen);
    const Value most = *std::ranges::max_element(seen);
    consider({fmt::format("when {} = {}", name, least),
              [=](const Columns& each) { return each[i][0] == least; }, 0.5});
    if (count_distinct(seen) < kLeastFailing / 2) return;
    if (least > kLeastThreshold && passes_with(i, least - 1))
      consider({fmt::format("when {} > {}", name, least - 1),
                [=](const Columns& each) { return each[i][0] >= least; }, 0.8});
    consider(
        {fmt::format("when {} is negative", name), [=](const Columns& each) { return each[i][0] < 0; }, 0.6});
    if (passes_with(i, most + 1))
      consider({fmt::format("when {} < {}", name, most + 1),
                [=](const Columns& each) { return each[i][0] <= most; }, 0.8});
    consider({fmt::format("when {} is even", name), [=](const Columns& each) { return each[i][0] % 2 == 0; },
              0.7});
    consider(
        {fmt::format("when {} is odd", name), [=](const Columns& each) { return each[i][0] % 2 != 0; }, 0.7});
  }

  void try_series(size_t i) {
    const std::string& name = format_.variables[i].name;
    const auto is_negative = [](Value value) { return value < 0; };
    consider({fmt::format("when all values of {} are negative", name),
              [=](const Columns& each) { return std::ranges::all_of(each[i], is_negative); }, 0.6});
    consider({fmt::format("when all values of {} are equal", name),
              [=](const Columns& each) { return count_distinct(each[i]) == 1; }, 0.6});
    consider({fmt::format("with equal values in {}", name),
              [=](const Columns& each) { return count_distinct(each[i]) < each[i].size(); }, 0.4});
    consider({fmt::format("with a 0 in {}", name), [=](const Columns& each) { return has_item(each[i], 0); },
              0.5});
    consider({fmt::format("with a negative value in {}", name),
              [=](const Columns& each) { return std::ranges::any_of(each[i], is_negative); }, 0.6});
  }

  void try_pair(size_t a, size_t b) {
    if (a == b) return;
    const std::string& first = format_.variables[a].name;
    const std::string& second = format_.variables[b].name;
    consider({fmt::format("when {} = {}", first, second),
              [=](const Columns& each) { return each[a] == each[b]; }, 0.6});
    consider({fmt::format("when {} > {}", first, second),
              [=](const Columns& each) { return each[a] > each[b]; }, 0.8});
  }

  const Format& format_;
  std::vector<Columns> failing_;
  std::vector<Columns> passing_;
  std::vector<Columns> together_;
  std::optional<CommonTrait> best_;
  double best_share_ = 0;
};

}  // namespace

std::optional<CommonTrait> find_common_trait(const Format& format, const JudgedCases& cases) {
  return cases.failing.empty() ? std::nullopt : TraitFinder(format, cases).find();
}

}  // namespace prejudge
