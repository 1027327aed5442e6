// Compares the two numbers.
#include <iostream>

char relation(int a, int b) {
  if (a < b) return '<';
  if (a > b) return '>';
  return '=';
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int a;
    int b;
    std::cin >> a >> b;
    std::cout << relation(a, b) << '\n';
  }
}
