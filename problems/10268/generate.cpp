// Polynomials in which every term and every partial sum of the derivative fits an int.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <random>
#include <vector>

struct Shape {
  int most_x;
  int most_degree;
  int most_coefficient;
};

bool fits(int x, const std::vector<int>& coefficients) {
  const int degree = static_cast<int>(coefficients.size()) - 1;
  double bound = 0;
  for (int i = 0; i < degree; ++i) {
    bound = bound * std::max(std::abs(x), 1) + std::fmax(std::abs(coefficients[i]), 1) * (degree - i);
  }
  return bound <= 2147483647;
}

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const Shape shapes[] = {{3, 3, 5},          {10, 8, 100},      {2, 27, 3}, {1000, 4, 1000},
                          {1000000, 2, 1000}, {5, 3, 100000000}, {1, 40, 9}, {1, 999, 99}};
  for (int left = between(1, 8); left > 0;) {
    const Shape shape = shapes[between(0, 7)];
    const int x = between(-shape.most_x, shape.most_x);
    std::vector<int> coefficients(between(0, shape.most_degree) + 1);
    for (int& coefficient : coefficients)
      coefficient = between(-shape.most_coefficient, shape.most_coefficient);
    if (!fits(x, coefficients)) continue;
    std::cout << x << '\n' << coefficients[0];
    for (size_t i = 1; i < coefficients.size(); ++i) std::cout << ' ' << coefficients[i];
    std::cout << '\n';
    --left;
  }
}
