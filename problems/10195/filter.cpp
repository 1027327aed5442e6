// No side is longer than the other two together. A flat triangle has whole sides (ours), since with others
// a rounding error can put a negative number under Heron's root.
#include <algorithm>
#include <cmath>
#include <iostream>

int main() {
  double a, b, c;
  while (std::cin >> a >> b >> c) {
    const long long slack = std::llround(1000 * (a + b + c - 2 * std::max({a, b, c})));
    const bool is_whole = a == std::floor(a) && b == std::floor(b) && c == std::floor(c);
    if (slack < 0 || (slack == 0 && !is_whole)) return 1;
  }
}
