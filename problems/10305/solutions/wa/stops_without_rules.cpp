// Wrong: it takes any case with m = 0 for the end of the input.
#include <cstdio>
#include <vector>

int main() {
  int tasks, rules;
  while (scanf("%d %d", &tasks, &rules) == 2 && tasks != 0 && rules != 0) {
    std::vector<std::vector<int>> later(tasks + 1);
    std::vector<int> waiting_for(tasks + 1);
    while (rules-- > 0) {
      int first, second;
      scanf("%d %d", &first, &second);
      later[first].push_back(second);
      ++waiting_for[second];
    }
    for (int done = 1; done <= tasks; ++done) {
      int task = 1;
      while (waiting_for[task] != 0) ++task;
      waiting_for[task] = -1;
      for (const int next : later[task]) --waiting_for[next];
      printf("%d%c", task, done == tasks ? '\n' : ' ');
    }
  }
}
