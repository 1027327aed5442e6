// Wrong: it breaks a tie in the input's order of colours, B, G, C, which is not alphabetical.
#include <algorithm>
#include <cstdio>

int main() {
  for (;;) {
    int bottles[9], total = 0;
    for (int i = 0; i < 9; ++i) {
      if (scanf("%d", &bottles[i]) != 1) return 0;
      total += bottles[i];
    }
    int order[] = {0, 1, 2}, most = -1;
    char word[4] = "";
    do {
      const int kept = bottles[order[0]] + bottles[3 + order[1]] + bottles[6 + order[2]];
      if (kept > most) {
        most = kept;
        for (int i = 0; i < 3; ++i) word[i] = "BGC"[order[i]];
      }
    } while (std::next_permutation(order, order + 3));
    printf("%s %d\n", word, total - most);
  }
}
