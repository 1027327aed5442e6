// The best values are those from the lower median to the upper one.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n;
  while (std::cin >> n) {
    std::vector<int> numbers(n);
    for (int& number : numbers) std::cin >> number;
    std::sort(numbers.begin(), numbers.end());
    const int low = numbers[(n - 1) / 2];
    const int high = numbers[n / 2];
    int present = 0;
    for (const int number : numbers) present += low <= number && number <= high;
    std::cout << low << ' ' << present << ' ' << high - low + 1 << '\n';
  }
}
