// Wrong: its scent guards one heading only, so a second robot can fall off the other side of a corner.
#include <cstdio>
#include <cstring>

const char kClockwise[] = "NESW";
bool has_scent[51][51][4];

int main() {
  int right, top, x, y;
  char name, instructions[100];
  scanf("%d %d", &right, &top);
  while (scanf("%d %d %c %s", &x, &y, &name, instructions) == 4) {
    int heading = strchr(kClockwise, name) - kClockwise;
    bool is_lost = false;
    for (const char* next = instructions; *next != '\0' && !is_lost; ++next) {
      if (*next != 'F') {
        heading = (heading + (*next == 'R' ? 1 : 3)) % 4;
        continue;
      }
      const int new_x = x + (heading == 1) - (heading == 3);
      const int new_y = y + (heading == 0) - (heading == 2);
      if (new_x >= 0 && new_x <= right && new_y >= 0 && new_y <= top) {
        x = new_x;
        y = new_y;
      } else if (!has_scent[x][y][heading]) {
        has_scent[x][y][heading] = is_lost = true;
      }
    }
    printf("%d %d %c%s\n", x, y, kClockwise[heading], is_lost ? " LOST" : "");
  }
}
