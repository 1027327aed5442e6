// The sum does not fit an int.
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int sum = 0;
  for (int value = 0; std::cin >> value;) sum += value;
  std::cout << sum << '\n';
  return 0;
}
