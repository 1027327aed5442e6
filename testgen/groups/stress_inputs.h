#pragma once

#include "testgen/groups/groups.h"
#include "testgen/text/input.h"

namespace prejudge {

/// An endless sequence of inputs that starts tiny and mixes random, edge and family cases. Sizes stay
/// mostly small, where faults are cheapest to find, with a large case now and then.
class StressInputs {
 public:
  /// Some inputs draw on `written`, the numbers in the programs' sources, and on their neighbours.
  StressInputs(const Format& format, const std::vector<TestGroup>& groups, uint64_t seed,
               const Values& written = {});

  /// From now on each input is small, and has up to `most_cases`. For a short search after a suite, which has
  /// the large inputs: so that it passes no written number over, they also come one by one.
  void keep_small(uint64_t most_cases) { most_small_cases_ = most_cases; }

  /// Small values are no greater than the sizes.
  enum class Magnitudes { kAny, kSmall };

  /// From any thread. Nothing if this index holds no legal case.
  std::optional<Input> make(uint64_t index, Magnitudes magnitudes = Magnitudes::kAny) const;

  /// Grows with the work that an input is likely to give a brute force.
  uint64_t weight(uint64_t index) const;

 private:
  struct Plan {
    uint64_t cases;
    Style style;
  };
  Plan plan(uint64_t index) const;
  void plan_magnitudes(uint64_t index, Random& random, Style& style) const;
  void plan_sizes(uint64_t index, Random& random, Style& style) const;
  void make_small(uint64_t index, Plan& plan) const;
  Style vary(Style style, Random& random) const;

  const Format& format_;
  uint64_t seed_;
  bool has_sizes_;
  /// The edge cases and families of a flat format.
  std::vector<CaseSource> notable_;
  Values favourites_;
  std::optional<uint64_t> most_small_cases_;
};

}  // namespace prejudge
