// Symmetric matrices, half of them with one fault.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

void print_matrix(Random& random, int size, bool has_fault) {
  const int last = size * size - 1;
  const bool has_large_elements = random.between(0, 3) == 0;
  std::vector<long long> elements(last + 1);
  for (int i = 0; i <= last - i; ++i) {
    const long long digit = random.between(0, 9);
    elements[i] = has_large_elements ? (1LL << random.between(31, 32)) - digit : digit;
    elements[last - i] = elements[i];
  }
  if (has_fault) {
    const int place = random.between(0, last);
    if (random.between(0, 2) == 0) {
      elements[place] = -elements[place];
      elements[last - place] = elements[place];
    } else {
      elements[place] = std::abs(elements[place] - 1);
    }
  }
  printf("N = %d\n", size);
  for (int i = 0; i <= last; ++i) printf("%lld%c", elements[i], (i + 1) % size == 0 ? '\n' : ' ');
}

int main(int, char** argv) {
  Random random(std::atoi(argv[1]));
  const int cases = random.between(5, 20);
  printf("%d\n", cases);
  for (int number = 1; number <= cases; ++number) {
    const int size = random.between(1, random.between(0, 4) == 0 ? 12 : 5);
    print_matrix(random, size, random.between(0, 1) == 0);
  }
}
