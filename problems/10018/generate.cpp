// Draws numbers of each length, and keeps those that lead to a palindrome of at most 32 bits.
#include <iostream>
#include <random>
#include <string>

#include "legal.h"

long long draw_number(std::mt19937& random, int length) {
  long long n = 1 + random() % 9;
  for (int i = 1; i < length; ++i) n = n * 10 + random() % 10;
  return n;
}

int main(int, char** argv) {
  std::mt19937 random(std::stoull(argv[1]));
  const int cases = 1 + random() % 20;
  std::cout << cases << '\n';
  for (int i = 0; i < cases; ++i) {
    const int length = 2 + random() % 9;
    long long n = draw_number(random, length);
    while (n > 2147483647 || !is_legal(n)) n = draw_number(random, length);
    std::cout << n << '\n';
  }
}
