// Reverses and adds in 64 bits until the number is a palindrome.
#include <iostream>

long long reversed(long long n) {
  long long result = 0;
  for (; n != 0; n /= 10) result = result * 10 + n % 10;
  return result;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    long long n;
    std::cin >> n;
    int additions = 0;
    while (n != reversed(n)) {
      n += reversed(n);
      ++additions;
    }
    std::cout << additions << ' ' << n << '\n';
  }
}
