// Finds the comparisons that part failing runs from passing ones.
#include <cmath>

#include "grader/edits/guards.h"

namespace prejudge::syntax {
namespace {

struct Relation {
  std::string_view sign;
  std::string_view opposite;
  bool (*holds)(double, double);
};

constexpr std::array<Relation, 6> kRelations{{
    {"==", "!=", [](double a, double b) { return a == b; }},
    {"<", ">=", [](double a, double b) { return a < b; }},
    {">", "<=", [](double a, double b) { return a > b; }},
    {"<=", ">", [](double a, double b) { return a <= b; }},
    {">=", "<", [](double a, double b) { return a >= b; }},
    {"!=", "==", [](double a, double b) { return a != b; }},
}};

struct Predicate {
  Guard guard;
  std::function<bool(const Visit&)> holds;
};

using Operand = std::function<double(const Visit&)>;

/// The simplest first.
class Predicates {
 public:
  Predicates(const Strings& values, const std::set<int64_t>& written) : values_(values) {
    for (const int64_t number : {0, 1}) compare_with_number(number, kRelations);
    for (size_t i = 0; i < values.size(); ++i) {
      for (size_t j = i + 1; j < values.size(); ++j)
        add(values[i], value(i), values[j], value(j), kRelations);
    }
    for (const int64_t number : {2, -1}) compare_with_number(number, kRelations);
    for (size_t i = 0; i < values.size(); ++i) {
      const Operand parity = [i](const Visit& visit) { return std::fmod(visit.values[i], 2); };
      add(values[i] + " % 2", parity, "0", constant(0), std::array{kRelations.front(), kRelations.back()});
    }
    // Equality with such a number would name one input.
    for (const int64_t number : written) compare_with_number(number, std::span(kRelations).subspan(1, 4));
  }

  const std::vector<Predicate>& all() const { return all_; }

 private:
  static Operand value(size_t place) {
    return [place](const Visit& visit) { return visit.values[place]; };
  }
  static Operand constant(int64_t number) {
    return [number](const Visit& /*visit*/) { return static_cast<double>(number); };
  }

  void compare_with_number(int64_t number, std::span<const Relation> relations) {
    for (size_t i = 0; i < values_.size(); ++i)
      add(values_[i], value(i), std::to_string(number), constant(number), relations);
  }

  void add(const std::string& left_text, const Operand& left, const std::string& right_text,
           const Operand& right, std::span<const Relation> relations) {
    for (const Relation& relation : relations) {
      const auto holds = [left, right, relation](const Visit& visit) {
        const double a = left(visit);
        const double b = right(visit);
        return !std::isnan(a) && !std::isnan(b) && relation.holds(a, b);
      };
      all_.push_back({{fmt::format("{} {} {}", left_text, relation.sign, right_text),
                       fmt::format("{} {} {}", left_text, relation.opposite, right_text)},
                      holds});
    }
  }

  const Strings& values_;
  std::vector<Predicate> all_;
};

/// At each visit of each run.
std::vector<bool> outcomes_of(const Predicate& predicate, const NotedRuns& runs) {
  std::vector<bool> outcomes;
  for (const std::vector<Visits>* kind : {&runs.failing, &runs.passing}) {
    for (const Visits& visits : *kind) {
      for (const Visit& visit : visits) outcomes.push_back(predicate.holds(visit));
    }
  }
  return outcomes;
}

}  // namespace

std::vector<Guard> find_parting_guards(const Strings& values, const std::set<int64_t>& written,
                                       const NotedRuns& runs) {
  // By the passing runs in which it holds, and then by the visits.
  std::multimap<std::pair<ptrdiff_t, ptrdiff_t>, Guard> ranked;
  std::set<std::vector<bool>> seen;
  const Predicates predicates(values, written);
  for (const Predicate& predicate : predicates.all()) {
    const auto holds_in = [&](const Visits& visits) { return std::ranges::any_of(visits, predicate.holds); };
    if (!std::ranges::all_of(runs.failing, holds_in)) continue;
    const std::vector<bool> outcomes = outcomes_of(predicate, runs);
    const ptrdiff_t visits = std::count(outcomes.begin(), outcomes.end(), true);
    if (visits == std::ssize(outcomes) || !seen.insert(outcomes).second) continue;
    const ptrdiff_t passing = std::ranges::count_if(runs.passing, holds_in);
    Guard guard = predicate.guard;
    guard.passing_share =
        static_cast<double>(passing) / static_cast<double>(std::max<size_t>(runs.passing.size(), 1));
    ranked.emplace(std::pair(passing, visits), std::move(guard));
  }
  return values_in(ranked);
}

}  // namespace prejudge::syntax
