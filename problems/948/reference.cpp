// Takes each Fibonacci number that fits, from the largest down.
#include <iostream>
#include <string>
#include <vector>

std::string fibonaccimal(int number) {
  std::vector<int> weights;
  int weight = 1;
  int previous = 1;
  while (weight <= number) {
    weights.push_back(weight);
    weight += previous;
    previous = weights.back();
  }
  std::string digits;
  for (; !weights.empty(); weights.pop_back()) {
    const bool fits = weights.back() <= number;
    digits += fits ? '1' : '0';
    if (fits) number -= weights.back();
  }
  return digits;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int number;
    std::cin >> number;
    std::cout << number << " = " << fibonaccimal(number) << " (fib)\n";
  }
}
