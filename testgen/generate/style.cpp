#include "testgen/generate/style.h"

namespace prejudge {

Style growing_style(uint64_t step, uint64_t steps, uint64_t largest_size, Random& random) {
  Style style;
  style.size_cap = 1 + std::min(step, steps) * largest_size / steps;
  if (step < steps / 4 || !random.one_in(3))
    style.magnitude_cap = 1 + random.log_below(2 + std::min<uint64_t>(step, 1000));
  return style;
}

void add_tricks(Style& style, Random& random) {
  constexpr std::array kRelations{Relation::kNone, Relation::kShuffled, Relation::kShuffled,
                                  Relation::kReversed, Relation::kOneSwap};
  style.relation = kRelations[random.below(kRelations.size())];
  style.is_tricky = true;
}

}  // namespace prejudge
