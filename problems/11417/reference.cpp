// Counts the pairs whose GCD is d: the pairs of multiples of d, less those whose GCD is a larger multiple.
#include <iostream>
#include <vector>

int gcd_sum(int n) {
  std::vector<int> pairs(n + 1);
  int sum = 0;
  for (int d = n; d >= 1; --d) {
    const int multiples = n / d;
    pairs[d] = multiples * (multiples - 1) / 2;
    for (int larger = 2 * d; larger <= n; larger += d) pairs[d] -= pairs[larger];
    sum += d * pairs[d];
  }
  return sum;
}

int main() {
  int n;
  while (std::cin >> n && n != 0) std::cout << gcd_sum(n) << '\n';
}
