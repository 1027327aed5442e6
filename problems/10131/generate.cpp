// Prints herds with many ties, or with long sequences.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int herds[] = {5, 10, 20, 60};
  const int ranges[] = {3, 8, 30, 10000};
  const int herd = herds[random() % 4];
  const int range = ranges[random() % 4];
  const bool falling = random() % 2 == 0;
  for (int left = 1 + random() % herd; left > 0; --left) {
    const int weight = 1 + random() % range;
    const int noise = random() % (falling ? 2 + range / 4 : range);
    const int iq = falling ? std::max(1, range + 1 - weight - noise) : 1 + noise;
    std::cout << weight << ' ' << iq << '\n';
  }
}
