// Graphs of every order, most of them sparse enough to have several components.
#include <iostream>
#include <random>
#include <string>

int main(int, char** arguments) {
  std::mt19937 random(std::stoull(arguments[1]));
  const int cases = 1 + random() % 8;
  std::cout << cases << '\n';
  for (int graph = 0; graph < cases; ++graph) {
    const int nodes = random() % 6 == 0 ? 26 : 1 + random() % 26;
    const int most = random() % 12 == 0 ? nodes * (nodes - 1) / 2 : 3 * (nodes - 1) / 2;
    std::cout << '\n' << static_cast<char>('A' + nodes - 1) << '\n';
    for (int edges = random() % (most + 1); edges > 0; --edges) {
      const int a = random() % nodes;
      const int b = (a + 1 + random() % (nodes - 1)) % nodes;
      std::cout << static_cast<char>('A' + a) << static_cast<char>('A' + b) << '\n';
    }
  }
}
