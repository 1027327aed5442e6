// Wrong: it takes the doomsdays of January and February from a leap year.
#include <cstdio>

const int kDoomsdays[] = {11, 22, 7, 4, 9, 6, 11, 8, 5, 10, 7, 12};
const char* const kNames[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

int main() {
  int cases, month, day;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d", &month, &day);
    puts(kNames[(day - kDoomsdays[month - 1] + 28) % 7]);
  }
}
