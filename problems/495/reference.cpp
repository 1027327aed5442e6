// Extends a table of Fibonacci numbers as far as it is asked, by long addition in base 10^9.
#include <cstdio>
#include <vector>

using Number = std::vector<int>;  // Nine digits an element, the lowest first.
const int kBase = 1000000000;

Number add(Number larger, Number smaller) {
  smaller.resize(larger.size());
  int carry = 0;
  for (std::size_t i = 0; i < larger.size(); ++i) {
    const int column = larger[i] + smaller[i] + carry;
    larger[i] = column % kBase;
    carry = column / kBase;
  }
  if (carry != 0) larger.push_back(carry);
  return larger;
}

void print(const Number& number) {
  std::printf("%d", number.back());
  for (int i = number.size() - 2; i >= 0; --i) std::printf("%09d", number[i]);
  std::printf("\n");
}

int main() {
  std::vector<Number> fibonacci = {Number{0}, Number{1}};
  int n;
  while (std::scanf("%d", &n) == 1) {
    for (int i = fibonacci.size(); i <= n; ++i) fibonacci.push_back(add(fibonacci[i - 1], fibonacci[i - 2]));
    std::printf("The Fibonacci number for %d is ", n);
    print(fibonacci[n]);
  }
}
