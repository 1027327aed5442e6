// The shipped problems' solvers: O(1) a case, and exact.
#pragma once

#include <cmath>
#include <cstdint>

namespace prejudge {

/// Both count from 1: columns from the left, rows from the bottom.
struct Cell {
  int64_t column;
  int64_t row;
  bool operator==(const Cell&) const = default;
};

/// The least k with k * k >= n, for 1 <= n <= 2^62. The floating root is only a first guess.
inline int64_t ceiling_root(int64_t n) {
  auto root = static_cast<int64_t>(std::sqrt(static_cast<double>(n - 1)));
  while (root * root >= n) --root;
  while ((root + 1) * (root + 1) < n) ++root;
  return root + 1;
}

/// The same for one number after another. Cases in order share a root for long.
class Roots {
 public:
  int64_t of(int64_t n) {
    if (n > last_ * last_ || n <= (last_ - 1) * (last_ - 1)) last_ = ceiling_root(n);
    return last_;
  }

 private:
  int64_t last_ = 1;
};

/// UVa 10161: where the ant is at `second`.
inline Cell ant_position(int64_t second, Roots& roots) {
  const int64_t shell = roots.of(second);
  const int64_t past_turn = second - (shell * shell - shell + 1);
  // An odd shell climbs its column and then goes left; an even shell is its mirror image.
  const Cell odd = past_turn < 0 ? Cell{shell, shell + past_turn} : Cell{shell - past_turn, shell};
  return shell % 2 == 0 ? Cell{odd.row, odd.column} : odd;
}

/// UVa 10920: where `number` is in the spiral of a grid whose side is `size`.
inline Cell spiral_position(int64_t size, int64_t number, Roots& roots) {
  const int64_t centre = (size + 1) / 2;
  const int64_t ring = roots.of(number) / 2;
  const int64_t side = 2 * ring;
  const int64_t low = centre - ring;
  const int64_t high = centre + ring;
  // A ring ends in its top right corner. Walk back from there: down, left, up, right.
  const int64_t back = (side + 1) * (side + 1) - number;
  if (back <= side) return {high, high - back};
  if (back <= 2 * side) return {high - (back - side), low};
  if (back <= 3 * side) return {low, low + (back - 2 * side)};
  return {low + (back - 3 * side), high};
}

}  // namespace prejudge
