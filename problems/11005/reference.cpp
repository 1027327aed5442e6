// Prices the number in each base.
#include <algorithm>
#include <array>
#include <climits>
#include <iostream>

const int kHighestBase = 36;
using Costs = std::array<int, kHighestBase>;

int price(const Costs& costs, int number, int base) {
  const int last = costs[number % base];
  return number < base ? last : last + price(costs, number / base, base);
}

void answer(const Costs& costs, int number) {
  int least = INT_MAX;
  for (int base = 2; base <= kHighestBase; ++base) least = std::min(least, price(costs, number, base));
  std::cout << "Cheapest base(s) for number " << number << ':';
  for (int base = 2; base <= kHighestBase; ++base) {
    if (price(costs, number, base) == least) std::cout << ' ' << base;
  }
  std::cout << '\n';
}

int main() {
  int cases;
  std::cin >> cases;
  for (int label = 1; label <= cases; ++label) {
    Costs costs;
    for (int& cost : costs) std::cin >> cost;
    if (label > 1) std::cout << '\n';
    std::cout << "Case " << label << ":\n";
    int queries;
    std::cin >> queries;
    while (queries-- > 0) {
      int number;
      std::cin >> number;
      answer(costs, number);
    }
  }
}
