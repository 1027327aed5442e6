// The lower score is half of what the sum has beyond the difference.
#include <iostream>

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int sum;
    int difference;
    std::cin >> sum >> difference;
    const int lower = (sum - difference) / 2;
    if (sum < difference || (sum - difference) % 2 != 0) {
      std::cout << "impossible\n";
    } else {
      std::cout << sum - lower << ' ' << lower << '\n';
    }
  }
}
