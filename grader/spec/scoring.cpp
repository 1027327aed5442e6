#include "grader/spec/scoring.h"

#include <cmath>
#include <numeric>

namespace prejudge {

ScoreGroup ScoreGroup::all_or_nothing(std::string name, const std::vector<size_t>& tests, double points) {
  ScoreGroup group{.name = std::move(name),
                   .combine = Combine::kLeast,
                   .stops_at_failure = true,
                   .max_score = points,
                   .is_subtask = true};
  group.parts.reserve(tests.size());
  for (const size_t test : tests) group.parts.push_back({ScoredTest{test, points}});
  return group;
}

ScoreGroup ScoreGroup::total_of(std::vector<ScorePart> parts) {
  ScoreGroup total{.parts = std::move(parts), .verdicts = Verdicts::kAlwaysAccept};
  total.max_score = total.best_of_parts();
  return total;
}

double ScoreGroup::combined(const std::vector<double>& scores) const {
  if (scores.empty()) return 0;
  if (counts_last_part_only) return scores.back();
  if (combine == Combine::kLeast) return std::ranges::min(scores);
  if (combine == Combine::kGreatest) return std::ranges::max(scores);
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return combine == Combine::kMean ? sum / static_cast<double>(scores.size()) : sum;
}

std::optional<double> ScoreGroup::best_of_parts() const {
  std::vector<double> scores;
  for (const ScorePart& part : parts) {
    if (counts_last_part_only && &part != &parts.back()) continue;
    const auto* test = std::get_if<ScoredTest>(&part.kind);
    const std::optional<double> best =
        test != nullptr ? test->points : std::get<ScoreGroup>(part.kind).max_score;
    if (!best) return std::nullopt;
    scores.push_back(*best);
  }
  return combined(scores);
}

bool is_same_score(double a, double b) {
  constexpr double kTolerance = 1e-6;
  return std::abs(a - b) <= kTolerance * std::max({1.0, std::abs(a), std::abs(b)});
}

}  // namespace prejudge
