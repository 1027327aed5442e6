// Wrong: it starts from the first coefficient even if that is the only one, so a constant does not give 0.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

int main() {
  long long x;
  std::string line;
  while (std::cin >> x >> std::ws && std::getline(std::cin, line)) {
    std::istringstream numbers(line);
    std::vector<long long> a;
    for (long long number; numbers >> number;) a.push_back(number);
    const int degree = a.size() - 1;
    for (int i = 0; i < degree; ++i) a[i] *= degree - i;
    long long value = a[0];
    for (int i = 1; i < degree; ++i) value = value * x + a[i];
    std::cout << value << '\n';
  }
}
