// Counts the days since 1 January 2011, which was a Saturday.
#include <iostream>

const int kDaysBeforeMonth[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
const char* const kWeekdays[] = {"Saturday",  "Sunday",   "Monday", "Tuesday",
                                 "Wednesday", "Thursday", "Friday"};

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    int month;
    int day;
    std::cin >> month >> day;
    std::cout << kWeekdays[(kDaysBeforeMonth[month - 1] + day - 1) % 7] << '\n';
  }
}
