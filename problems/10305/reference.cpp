// Does a task once no other is left that must come before it (Kahn's algorithm).
#include <iostream>
#include <queue>
#include <vector>

int main() {
  int tasks;
  int rules;
  while (std::cin >> tasks >> rules && tasks != 0) {
    std::vector<std::vector<int>> later(tasks);
    std::vector<int> waiting_for(tasks);
    while (rules-- > 0) {
      int first;
      int second;
      std::cin >> first >> second;
      later[first - 1].push_back(second - 1);
      ++waiting_for[second - 1];
    }
    std::queue<int> ready;
    for (int task = 0; task < tasks; ++task) {
      if (waiting_for[task] == 0) ready.push(task);
    }
    while (!ready.empty()) {
      const int task = ready.front();
      ready.pop();
      for (const int next : later[task]) {
        if (--waiting_for[next] == 0) ready.push(next);
      }
      std::cout << task + 1 << (ready.empty() ? '\n' : ' ');
    }
  }
}
