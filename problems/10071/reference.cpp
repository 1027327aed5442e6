// Under constant acceleration, the mean velocity is the one at half time.
#include <iostream>

int main() {
  int velocity;
  int time;
  while (std::cin >> velocity >> time) std::cout << 2 * time * velocity << '\n';
}
