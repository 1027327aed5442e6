// Wrong: it checks that each difference is from 1 to n - 1, but not that they all differ.
#include <cstdio>
#include <cstdlib>

int main() {
  int count, previous, value;
  while (scanf("%d %d", &count, &previous) == 2) {
    bool is_jolly = true;
    for (int i = 1; i < count; ++i) {
      scanf("%d", &value);
      const int difference = std::abs(value - previous);
      if (difference < 1 || difference >= count) is_jolly = false;
      previous = value;
    }
    puts(is_jolly ? "Jolly" : "Not jolly");
  }
}
