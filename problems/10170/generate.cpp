// Days on which a group comes or leaves, and days within a stay. At most 100,000 groups come before.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](long long low, long long high) {
    return low + static_cast<long long>(random() % (high - low + 1));
  };
  const int most_first[] = {3, 100, 10000};
  const int most_earlier[] = {2, 30, 1000, 100000};
  for (long long left = between(1, 8); left > 0; --left) {
    const long long first = between(1, most_first[between(0, 2)]);
    const long long group = first + between(0, most_earlier[between(0, 3)]);
    const long long days_before = (first + group - 1) * (group - first) / 2;
    const long long day_of_stay[] = {1, between(1, group), group};
    std::cout << first << ' ' << days_before + day_of_stay[between(0, 2)] << '\n';
  }
}
