// From the heaviest elephant down, finds the longest sequence that starts with each.
#include <algorithm>
#include <iostream>
#include <vector>

struct Elephant {
  int weight;
  int iq;
  int number;
  int length;
  const Elephant* next;
};

bool heavier(const Elephant& one, const Elephant& other) {
  return one.weight > other.weight;
}

int main() {
  std::vector<Elephant> herd;
  int weight;
  int iq;
  for (int number = 1; std::cin >> weight >> iq; ++number) herd.push_back({weight, iq, number, 1, nullptr});
  std::stable_sort(herd.begin(), herd.end(), heavier);
  const Elephant* best = &herd.front();
  for (Elephant& first : herd) {
    for (const Elephant& second : herd) {
      if (heavier(second, first) && second.iq < first.iq && second.length >= first.length) {
        first.length = second.length + 1;
        first.next = &second;
      }
    }
    if (first.length > best->length) best = &first;
  }
  std::cout << best->length << '\n';
  for (; best != nullptr; best = best->next) std::cout << best->number << '\n';
}
