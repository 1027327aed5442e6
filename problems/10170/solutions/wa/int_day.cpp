// Wrong: the day does not fit an int.
#include <iostream>

int main() {
  int group, day;
  while (std::cin >> group >> day) {
    while (day > group) day -= group++;
    std::cout << group << '\n';
  }
}
