// Follows the top, north and west faces. Each of the others is 7 less its opposite.
#include <iostream>
#include <string>

struct Die {
  int top;
  int north;
  int west;
};

Die rolled(const Die& die, const std::string& direction) {
  if (direction == "north") return {7 - die.north, die.top, die.west};
  if (direction == "south") return {die.north, 7 - die.top, die.west};
  if (direction == "west") return {7 - die.west, die.north, die.top};
  return {die.west, die.north, 7 - die.top};
}

int main() {
  int commands;
  while (std::cin >> commands && commands != 0) {
    Die die = {1, 2, 3};
    while (commands-- > 0) {
      std::string direction;
      std::cin >> direction;
      die = rolled(die, direction);
    }
    std::cout << die.top << '\n';
  }
}
