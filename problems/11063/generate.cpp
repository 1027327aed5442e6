// Increasing sequences, sparse enough that many are B2, and some with one fault.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <set>
#include <utility>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

std::vector<int> increasing_values(Random& random) {
  const int count = random.between(2, random.between(0, 3) == 0 ? 20 : 6);
  const int greatest = random.between(0, 1) == 0 ? count * count : 10000;
  std::set<int> values;
  while (static_cast<int>(values.size()) < count) values.insert(random.between(1, greatest));
  return {values.begin(), values.end()};
}

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  for (int cases = random.between(5, 30); cases > 0; --cases) {
    std::vector<int> values = increasing_values(random);
    const int count = static_cast<int>(values.size());
    const int place = random.between(1, count - 1);
    const int fault = random.between(1, 12);
    if (fault == 1) values[0] = 0;
    if (fault == 2) values[place] = values[place - 1];
    if (fault == 3) std::swap(values[place], values[place - 1]);
    if (fault == 4 && place > 1) values[place - 1] = (values[place - 2] + values[place]) / 2;
    printf("%d\n", count);
    for (int i = 0; i < count; ++i) printf("%d%s", values[i], i + 1 < count ? " " : "\n\n");
  }
}
