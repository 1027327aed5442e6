// Extends a table of factorials as far as it is asked, by long multiplication in base 10^6.
#include <cstdio>
#include <vector>

using Number = std::vector<int>;  // Six digits an element, the lowest first.
const int kBase = 1000000;

Number multiply(Number number, int factor) {
  int carry = 0;
  for (int& element : number) {
    const int column = element * factor + carry;
    element = column % kBase;
    carry = column / kBase;
  }
  if (carry != 0) number.push_back(carry);
  return number;
}

void print(const Number& number) {
  std::printf("%d", number.back());
  for (int i = number.size() - 2; i >= 0; --i) std::printf("%06d", number[i]);
  std::printf("\n");
}

int main() {
  std::vector<Number> factorials = {Number{1}};
  int n;
  while (std::scanf("%d", &n) == 1) {
    for (int i = factorials.size(); i <= n; ++i) factorials.push_back(multiply(factorials.back(), i));
    std::printf("%d!\n", n);
    print(factorials[n]);
  }
}
