// Tries each root whose square is at most b.
#include <iostream>

int main() {
  int low;
  int high;
  while (std::cin >> low >> high && high != 0) {
    int count = 0;
    for (int root = 1; root * root <= high; ++root) {
      if (root * root >= low) ++count;
    }
    std::cout << count << '\n';
  }
}
