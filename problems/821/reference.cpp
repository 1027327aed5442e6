// A breadth-first search from each page.
#include <cstdio>
#include <iostream>
#include <map>
#include <queue>
#include <vector>

using Links = std::map<int, std::vector<int>>;

Links read_links() {
  Links links;
  int from;
  int to;
  while (std::cin >> from >> to && from != 0) links[from].push_back(to);
  return links;
}

int total_clicks_from(int start, const Links& links) {
  std::map<int, int> clicks = {{start, 0}};
  std::queue<int> waiting;
  waiting.push(start);
  int total = 0;
  while (!waiting.empty()) {
    const int page = waiting.front();
    waiting.pop();
    total += clicks[page];
    for (const int next : links.at(page)) {
      if (clicks.emplace(next, clicks[page] + 1).second) waiting.push(next);
    }
  }
  return total;
}

int main(int argc, char**) {
  const int decimals = argc > 1 ? 12 : 3;
  int number = 0;
  for (Links links = read_links(); !links.empty(); links = read_links()) {
    double total = 0;
    for (const auto& page : links) total += total_clicks_from(page.first, links);
    const int pairs = links.size() * (links.size() - 1);
    std::printf("Case %d: average length between pages = %.*f clicks\n", ++number, decimals, total / pairs);
  }
}
