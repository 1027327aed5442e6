// Refuses an input with a number that breaks the promise of the statement.
#include <iostream>

#include "legal.h"

int main() {
  int cases;
  std::cin >> cases;
  long long n;
  while (std::cin >> n) {
    if (!is_legal(n)) return 1;
  }
}
