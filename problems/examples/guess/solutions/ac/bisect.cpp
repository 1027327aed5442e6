#include <iostream>
#include <string>

int main() {
  int low = 1;
  int high = 0;
  std::cin >> high;
  for (std::string reply; low <= high && reply != "correct";) {
    const int guess = (low + high) / 2;
    std::cout << guess << std::endl;
    if (!(std::cin >> reply)) break;
    if (reply == "higher") low = guess + 1;
    if (reply == "lower") high = guess - 1;
  }
  return 0;
}
