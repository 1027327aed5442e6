// Adds the odd numbers one by one.
#include <iostream>

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int low;
    int high;
    std::cin >> low >> high;
    int sum = 0;
    for (int value = low; value <= high; ++value) {
      if (value % 2 == 1) sum += value;
    }
    std::cout << "Case " << number << ": " << sum << '\n';
  }
}
