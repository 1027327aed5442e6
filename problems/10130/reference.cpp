// One 0/1 knapsack table gives the best price for every load, and so serves all the people.
#include <algorithm>
#include <iostream>
#include <vector>

const int kHeaviest = 30;

std::vector<int> read_best_prices() {
  std::vector<int> best(kHeaviest + 1);
  int objects;
  std::cin >> objects;
  while (objects-- > 0) {
    int price;
    int weight;
    std::cin >> price >> weight;
    // Downwards, so that the object is taken at most once.
    for (int load = kHeaviest; load >= weight; --load) {
      best[load] = std::max(best[load], best[load - weight] + price);
    }
  }
  return best;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    const std::vector<int> best = read_best_prices();
    int people;
    std::cin >> people;
    int total = 0;
    while (people-- > 0) {
      int load;
      std::cin >> load;
      total += best[load];
    }
    std::cout << total << '\n';
  }
}
