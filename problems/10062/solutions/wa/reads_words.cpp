// Wrong: it reads words, so a space parts two cases and is never counted.
#include <iostream>
#include <string>

int main() {
  std::string word;
  for (int number = 0; std::cin >> word; ++number) {
    int counts[128] = {};
    for (char character : word) ++counts[character];
    if (number > 0) std::cout << '\n';
    for (int count = 1; count <= static_cast<int>(word.size()); ++count) {
      for (int code = 127; code >= 32; --code) {
        if (counts[code] == count) std::cout << code << ' ' << count << '\n';
      }
    }
  }
}
