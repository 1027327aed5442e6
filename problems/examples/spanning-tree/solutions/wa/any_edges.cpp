// Takes the first n - 1 edges, cycle or not.
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  for (int edge = 1; edge < n; ++edge) std::cout << edge << '\n';
  return 0;
}
