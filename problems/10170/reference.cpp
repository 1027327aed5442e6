// Bisects for the first group that leaves on the given day or later.
#include <iostream>

// This group leaves after day 10^15, whichever came first.
const long long kLateGroup = 50000000;

long long last_day(long long first_group, long long group) {
  return (first_group + group) * (group - first_group + 1) / 2;
}

int main() {
  long long first_group;
  long long day;
  while (std::cin >> first_group >> day) {
    long long low = first_group;
    long long high = kLateGroup;
    while (low < high) {
      const long long middle = (low + high) / 2;
      if (last_day(first_group, middle) < day) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    std::cout << low << '\n';
  }
}
