// Adds column by column, from the right.
#include <iostream>

int count_carries(int a, int b) {
  int carries = 0;
  int carry = 0;
  while (a != 0 || b != 0) {
    carry = (a % 10 + b % 10 + carry) / 10;
    carries += carry;
    a /= 10;
    b /= 10;
  }
  return carries;
}

int main() {
  int a;
  int b;
  while (std::cin >> a >> b && (a != 0 || b != 0)) {
    const int carries = count_carries(a, b);
    if (carries == 0) {
      std::cout << "No carry operation.\n";
    } else if (carries == 1) {
      std::cout << "1 carry operation.\n";
    } else {
      std::cout << carries << " carry operations.\n";
    }
  }
}
