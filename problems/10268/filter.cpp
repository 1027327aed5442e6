// Each answer is below 2^31 in absolute value.
#include <cmath>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

int main() {
  double x;
  std::string line;
  while (std::cin >> x >> std::ws && std::getline(std::cin, line)) {
    std::istringstream numbers(line);
    std::vector<double> coefficients;
    for (double coefficient; numbers >> coefficient;) coefficients.push_back(coefficient);
    const int degree = static_cast<int>(coefficients.size()) - 1;
    // A double is exact up to 2^53, and no coefficient can bring a larger value back.
    double value = 0;
    for (int i = 0; i < degree; ++i) value = value * x + coefficients[i] * (degree - i);
    if (std::fabs(value) > 2147483647) return 1;
  }
}
