// Each line is pairs of different pages and then "0 0", and its links lead from every page to every other.
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using Links = std::map<int, std::vector<int>>;

void visit(int page, Links& links, std::set<int>& seen) {
  if (!seen.insert(page).second) return;
  for (const int next : links[page]) visit(next, links, seen);
}

bool is_legal(const std::vector<int>& numbers) {
  if (numbers.size() % 2 != 0) return false;
  const size_t end = numbers.size() - 2;
  if (numbers[end] != 0 || numbers[end + 1] != 0) return false;
  Links forward;
  Links backward;
  std::set<int> pages;
  for (size_t i = 0; i < end; i += 2) {
    const int from = numbers[i];
    const int to = numbers[i + 1];
    if (from == 0 || to == 0 || from == to) return false;
    forward[from].push_back(to);
    backward[to].push_back(from);
    pages.insert({from, to});
  }
  std::set<int> reached;
  std::set<int> reaching;
  visit(numbers[0], forward, reached);
  visit(numbers[0], backward, reaching);
  return reached == pages && reaching == pages;
}

int main() {
  std::string line;
  while (std::getline(std::cin, line)) {
    std::istringstream words(line);
    const std::vector<int> numbers(std::istream_iterator<int>{words}, std::istream_iterator<int>{});
    if (numbers.size() > 2 && !is_legal(numbers)) return 1;
  }
}
