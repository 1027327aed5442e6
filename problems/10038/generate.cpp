// Jolly sequences, half of them slightly spoiled.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

std::vector<int> shuffled_differences(Random& random, int count) {
  std::vector<int> differences;
  for (int i = 0; i < count - 1; ++i) {
    differences.push_back(i + 1);
    std::swap(differences[i], differences[random.between(0, i)]);
  }
  return differences;
}

void spoil(Random& random, std::vector<int>& differences) {
  const int last = static_cast<int>(differences.size()) - 1;
  if (random.between(0, 1) == 0) {
    differences[random.between(0, last)] = random.between(0, last + 3);
  } else {
    // The sum stays that of a jolly sequence.
    ++differences[random.between(0, last)];
    --differences[random.between(0, last)];
  }
}

void print_sequence(Random& random, const std::vector<int>& differences) {
  int value = random.between(-5, 20);
  printf("%zu %d", differences.size() + 1, value);
  for (const int difference : differences) {
    value += value > random.between(-10, 20) ? -difference : difference;
    printf(" %d", value);
  }
  printf("\n");
}

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  for (int cases = random.between(5, 30); cases > 0; --cases) {
    const int count = random.between(1, random.between(0, 4) == 0 ? 70 : 7);
    std::vector<int> differences = shuffled_differences(random, count);
    if (count > 1 && random.between(0, 1) == 0) spoil(random, differences);
    print_sequence(random, differences);
  }
}
