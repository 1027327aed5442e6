// Wrong: it reads words, so it skips an empty string.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>

int main() {
  std::string a, b;
  while (std::cin >> a >> b) {
    std::sort(a.begin(), a.end());
    std::sort(b.begin(), b.end());
    std::string common;
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
    std::cout << common << '\n';
  }
}
