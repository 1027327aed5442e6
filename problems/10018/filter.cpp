// Each number is no palindrome, and leads to one that fits 32 bits. That takes far fewer than 1,000
// additions.
#include <iostream>

long long reversed(long long n) {
  long long result = 0;
  for (; n != 0; n /= 10) result = result * 10 + n % 10;
  return result;
}

bool is_legal(long long n) {
  if (n == reversed(n)) return false;
  for (; n <= 4294967295; n += reversed(n)) {
    if (n == reversed(n)) return true;
  }
  return false;
}

int main() {
  int cases;
  std::cin >> cases;
  long long n;
  while (std::cin >> n) {
    if (!is_legal(n)) return 1;
  }
}
