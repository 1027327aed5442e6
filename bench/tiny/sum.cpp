#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long sum = 0;
  for (long long value = 0; count-- > 0 && std::cin >> value;) sum += value;
  std::cout << sum << "\n";
  return 0;
}
