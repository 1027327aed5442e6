// Checks both solvers against a walk over every second of 10161 and every cell of 10920's largest grid.
#include "tests/support/walkers.h"

int main() {
  using namespace prejudge;
  uint64_t walked = 0;
  uint64_t wrong = 0;
  const auto tally = [&](bool right) {
    ++walked;
    wrong += right ? 0 : 1;
  };
  Roots roots;
  testing::walk_ant(2'000'000'000,
                    [&](int64_t second, Cell cell) { tally(ant_position(second, roots) == cell); });
  fmt::print("10161: {} seconds walked, {} wrong\n", with_commas(std::exchange(walked, 0)), wrong);
  const uint64_t wrong_before = wrong;
  testing::walk_spiral(
      99'999, [&](int64_t number, Cell cell) { tally(spiral_position(99'999, number, roots) == cell); });
  fmt::print("10920: {} cells walked, {} wrong\n", with_commas(walked), wrong - wrong_before);
  return wrong == 0 ? 0 : 1;
}
