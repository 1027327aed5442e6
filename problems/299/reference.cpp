// Counts the pairs that are out of order, since a swap of neighbours mends just one.
#include <iostream>
#include <vector>

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int length;
    std::cin >> length;
    std::vector<int> train(length);
    for (int& carriage : train) std::cin >> carriage;
    int swaps = 0;
    for (int back = 0; back < length; ++back) {
      for (int front = 0; front < back; ++front) swaps += train[front] > train[back];
    }
    std::cout << "Optimal train swapping takes " << swaps << " swaps.\n";
  }
}
