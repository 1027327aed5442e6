// Wrong: it guards against m = 1, but divides by m = 0.
#include <iostream>
#include <string>

int main() {
  int n, m;
  while (std::cin >> n >> m) {
    std::string terms;
    for (; m != 1 && n > 1 && n % m == 0; n /= m) terms += std::to_string(n) + ' ';
    std::cout << (n == 1 ? terms + '1' : "Boring!") << '\n';
  }
}
