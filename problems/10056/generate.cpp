// Mostly few players, as the chances of the later ones round to zero.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  const int most_players[] = {3, 10, 100, 1000};
  const int cases = between(1, 12);
  std::printf("%d\n", cases);
  for (int i = 0; i < cases; ++i) {
    const int players = between(1, most_players[between(0, 3)]);
    const int player = between(1, players);
    const int millionths[] = {100000 * between(0, 10), between(10000, 100000), between(10000, 1000000)};
    std::printf("%d %.6f %d\n", players, millionths[between(0, 2)] / 1e6, player);
  }
}
