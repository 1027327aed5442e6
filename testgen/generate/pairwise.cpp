#include "testgen/generate/extremes.h"

namespace prejudge {
namespace {

constexpr size_t kOpen = SIZE_MAX;

/// Which pairs have met. A factor's level meets itself as soon as it appears.
class Meetings {
 public:
  explicit Meetings(const std::vector<size_t>& levels) : levels_(levels) {
    for (const size_t count : levels) {
      first_.push_back(size_);
      size_ += count;
    }
    met_.resize(size_ * size_);
  }

  void add(const Combination& combination) {
    for (size_t a = 0; a < combination.size(); ++a) {
      for (size_t b = 0; b < combination.size(); ++b)
        met_[place(a, combination[a], b, combination[b])] = true;
    }
  }

  /// A pair that has not met, with the other factors open.
  std::optional<Combination> find_strangers() const {
    for (size_t a = 0; a < levels_.size(); ++a) {
      for (size_t b = a; b < levels_.size(); ++b) {
        for (size_t pair = 0; pair < levels_[a] * levels_[b]; ++pair) {
          const size_t level_a = pair / levels_[b];
          const size_t level_b = pair % levels_[b];
          if ((a == b && level_a != level_b) || met_[place(a, level_a, b, level_b)]) continue;
          Combination combination(levels_.size(), kOpen);
          combination[a] = level_a;
          combination[b] = level_b;
          return combination;
        }
      }
    }
    return std::nullopt;
  }

  /// The level that meets the most strangers. Ties go round, so that factors which are alike come apart.
  size_t best_level(size_t factor, const Combination& combination, size_t turn) const {
    size_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < levels_[factor]; ++i) {
      const size_t level = (i + turn) % levels_[factor];
      size_t strangers = 1;
      for (size_t other = 0; other < levels_.size(); ++other) {
        if (combination[other] != kOpen && !met_[place(factor, level, other, combination[other])])
          ++strangers;
      }
      if (strangers > most) best = level;
      most = std::max(most, strangers);
    }
    return best;
  }

 private:
  size_t place(size_t a, size_t level_a, size_t b, size_t level_b) const {
    return (first_[a] + level_a) * size_ + first_[b] + level_b;
  }

  const std::vector<size_t>& levels_;
  std::vector<size_t> first_;
  size_t size_ = 0;
  std::vector<bool> met_;
};

}  // namespace

std::vector<Combination> complete_pairwise(const std::vector<size_t>& levels,
                                           std::vector<Combination> given) {
  Meetings meetings(levels);
  for (const Combination& combination : given) meetings.add(combination);
  while (std::optional<Combination> next = meetings.find_strangers()) {
    for (size_t factor = 0; factor < levels.size(); ++factor) {
      if ((*next)[factor] == kOpen)
        (*next)[factor] = meetings.best_level(factor, *next, given.size() + factor);
    }
    meetings.add(*next);
    given.push_back(std::move(*next));
  }
  return given;
}

}  // namespace prejudge
