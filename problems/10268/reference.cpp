// Horner's rule, on the coefficients of the derivative.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

int main() {
  long long x;
  std::string line;
  while (std::cin >> x >> std::ws && std::getline(std::cin, line)) {
    std::istringstream numbers(line);
    std::vector<long long> coefficients;
    for (long long coefficient; numbers >> coefficient;) coefficients.push_back(coefficient);
    const int degree = coefficients.size() - 1;
    long long value = 0;
    for (int i = 0; i < degree; ++i) value = value * x + coefficients[i] * (degree - i);
    std::cout << value << '\n';
  }
}
