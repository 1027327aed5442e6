// Sorts with a comparison that follows the rules in turn.
#include <algorithm>
#include <iostream>
#include <vector>

bool is_odd(int number) {
  return number % 2 != 0;
}

bool comes_first(int a, int b, int modulus) {
  if (a % modulus != b % modulus) return a % modulus < b % modulus;
  if (is_odd(a) != is_odd(b)) return is_odd(a);
  return is_odd(a) ? a > b : a < b;
}

int main() {
  int count;
  int modulus;
  while (std::cin >> count >> modulus && count != 0) {
    std::vector<int> numbers(count);
    for (int& number : numbers) std::cin >> number;
    std::sort(numbers.begin(), numbers.end(), [modulus](int a, int b) { return comes_first(a, b, modulus); });
    std::cout << count << ' ' << modulus << '\n';
    for (const int number : numbers) std::cout << number << '\n';
  }
  std::cout << "0 0\n";
}
