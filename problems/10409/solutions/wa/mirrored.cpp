// Wrong: it starts with the 3 facing east, not west.
#include <cstdio>

void roll(int& top, int& behind) {
  const int old_top = top;
  top = behind;
  behind = 7 - old_top;
}

int main() {
  int commands;
  char direction[6];
  while (scanf("%d", &commands) == 1 && commands != 0) {
    int top = 1, north = 2, west = 4;
    while (commands-- > 0) {
      scanf("%s", direction);
      const int turns = direction[0] == 's' || direction[0] == 'e' ? 1 : 3;
      for (int i = 0; i < turns; ++i) roll(top, direction[0] == 'n' || direction[0] == 's' ? north : west);
    }
    printf("%d\n", top);
  }
}
