#include <bits/stdc++.h>
using namespace std;

const long long kFar = 1e18;

int main() {
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> near(n + 1);
  for (int i = 0; i < m; i++) {
    int u, v, w;
    cin >> u >> v >> w;
    near[u].push_back({v, w});
    near[v].push_back({u, w});
  }
  vector<long long> best(n + 1, kFar);
  set<pair<long long, int>> waiting{{0, 1}};
  best[1] = 0;
  while (!waiting.empty()) {
    int vertex = waiting.begin()->second;
    waiting.erase(waiting.begin());
    for (auto [other, length] : near[vertex]) {
      long long through = best[vertex] + length;
      if (through >= best[other]) continue;
      waiting.erase({best[other], other});
      best[other] = through;
      waiting.insert({through, other});
    }
  }
  for (int i = 1; i <= n; i++) cout << (best[i] == kFar ? -1 : best[i]) << (i < n ? " " : "\n");
}
