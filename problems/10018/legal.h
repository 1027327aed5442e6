#pragma once

inline long long reversed(long long n) {
  long long result = 0;
  for (; n != 0; n /= 10) result = result * 10 + n % 10;
  return result;
}

// It is no palindrome, and leads to one that fits 32 bits. That takes far fewer than 1,000 additions.
inline bool is_legal(long long n) {
  if (n == reversed(n)) return false;
  for (; n <= 4294967295; n += reversed(n)) {
    if (n == reversed(n)) return true;
  }
  return false;
}
