// Tries every rectangle for each point.
#include <iostream>
#include <vector>

const double kEnd = 9999.9;

struct Rectangle {
  double left;
  double top;
  double right;
  double bottom;

  bool contains(double x, double y) const { return left < x && x < right && bottom < y && y < top; }
};

int main() {
  std::vector<Rectangle> figures;
  char kind;
  while (std::cin >> kind && kind == 'r') {
    Rectangle figure;
    std::cin >> figure.left >> figure.top >> figure.right >> figure.bottom;
    figures.push_back(figure);
  }
  double x;
  double y;
  for (int point = 1; std::cin >> x >> y && !(x == kEnd && y == kEnd); ++point) {
    bool is_contained = false;
    for (size_t i = 0; i < figures.size(); ++i) {
      if (!figures[i].contains(x, y)) continue;
      std::cout << "Point " << point << " is contained in figure " << i + 1 << '\n';
      is_contained = true;
    }
    if (!is_contained) std::cout << "Point " << point << " is not contained in any figure\n";
  }
}
