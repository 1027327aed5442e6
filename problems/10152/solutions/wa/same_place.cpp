// Wrong: it leaves only the bottom turtles that are in their places, and one more, though others could sink
// into theirs.
#include <iostream>
#include <string>
#include <vector>

int main() {
  int cases, turtles;
  std::cin >> cases;
  while (cases-- > 0) {
    std::cin >> turtles;
    std::vector<std::string> original(turtles), wanted(turtles);
    for (std::string& name : original) std::getline(std::cin >> std::ws, name);
    for (std::string& name : wanted) std::getline(std::cin >> std::ws, name);
    int place = turtles - 1;
    while (place >= 0 && original[place] == wanted[place]) --place;
    while (--place >= 0) std::cout << wanted[place] << '\n';
    std::cout << '\n';
  }
}
