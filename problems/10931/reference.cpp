// Halves the number to get its bits, last one first.
#include <iostream>
#include <string>

int main() {
  int number;
  while (std::cin >> number && number != 0) {
    std::string bits;
    int ones = 0;
    for (; number > 0; number /= 2) {
      bits.insert(bits.begin(), '0' + number % 2);
      ones += number % 2;
    }
    std::cout << "The parity of " << bits << " is " << ones << " (mod 2).\n";
  }
}
