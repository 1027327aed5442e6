// A player's chances in the successive rounds form a geometric series.
#include <cmath>
#include <cstdio>
#include <iostream>

double chance_to_win(int players, double success, int player) {
  if (success == 0) return 0;
  const double failure = 1 - success;
  return std::pow(failure, player - 1) * success / (1 - std::pow(failure, players));
}

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 4;
  int cases;
  std::cin >> cases;
  while (cases--) {
    int players;
    double success;
    int player;
    std::cin >> players >> success >> player;
    std::printf("%.*f\n", decimals, chance_to_win(players, success, player));
  }
}
