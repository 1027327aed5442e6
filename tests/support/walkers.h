// Oracles that know no formula: they take one step at a time, as the statements describe.
#pragma once

#include "reference/solvers.h"

namespace prejudge::testing {

/// Calls visit(second, cell) for each second up to `last`.
template <class Visit>
void walk_ant(int64_t last, Visit visit) {
  Cell cell{1, 1};
  int64_t second = 1;
  visit(second, cell);
  const auto go = [&](int64_t right, int64_t up, int64_t steps) {
    for (; steps > 0 && second < last; --steps) {
      cell = {cell.column + right, cell.row + up};
      visit(++second, cell);
    }
  };
  for (int64_t side = 1;; side += 2) {
    go(0, 1, 1);
    go(1, 0, side);
    go(0, -1, side);
    go(1, 0, 1);
    go(0, 1, side + 1);
    go(-1, 0, side + 1);
    if (second >= last) return;
  }
}

/// Calls visit(number, cell) for each cell of the grid.
template <class Visit>
void walk_spiral(int64_t size, Visit visit) {
  Cell cell{size / 2 + 1, size / 2 + 1};
  Cell heading{0, 1};
  int64_t number = 1;
  visit(number, cell);
  for (int64_t leg = 2; number < size * size; ++leg) {
    for (int64_t steps = leg / 2; steps > 0 && number < size * size; --steps) {
      cell = {cell.column + heading.column, cell.row + heading.row};
      visit(++number, cell);
    }
    heading = {-heading.row, heading.column};
  }
}

}  // namespace prejudge::testing
