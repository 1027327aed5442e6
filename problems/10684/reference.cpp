// Kadane's algorithm: keeps the best sum that ends at each bet, and starts afresh when it is negative.
#include <algorithm>
#include <iostream>

int main() {
  int length;
  while (std::cin >> length && length != 0) {
    int streak = 0;
    int best = 0;
    for (int i = 0; i < length; ++i) {
      int bet;
      std::cin >> bet;
      streak = std::max(streak + bet, 0);
      best = std::max(best, streak);
    }
    if (best > 0) {
      std::cout << "The maximum winning streak is " << best << ".\n";
    } else {
      std::cout << "Losing streak.\n";
    }
  }
}
