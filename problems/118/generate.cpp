// Robots that mostly go forward, so that they meet the edges and each other's scents.
#include <cstdio>
#include <cstdlib>
#include <random>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  const bool is_large = random.between(0, 3) == 0;
  const int right = random.between(1, is_large ? 50 : 5);
  const int top = random.between(1, is_large ? 50 : 5);
  printf("%d %d\n", right, top);
  for (int robots = random.between(5, 50); robots > 0; --robots) {
    printf("%d ", random.between(0, right));
    printf("%d ", random.between(0, top));
    printf("%c\n", "NESW"[random.between(0, 3)]);
    for (int length = random.between(1, is_large ? 99 : 15); length > 0; --length) {
      putchar("LRFFFF"[random.between(0, 5)]);
    }
    putchar('\n');
  }
}
