#include <stdio.h>
#include <string.h>

char text[100001];
int border[100001];

int main(void) {
  if (scanf("%s", text) != 1) return 1;
  int size = strlen(text);
  for (int end = 1; end < size; end++) {
    int length = border[end - 1];
    while (length > 0 && text[end] != text[length]) length = border[length - 1];
    if (text[end] == text[length]) length++;
    border[end] = length;
  }
  for (int i = 0; i < size; i++) printf("%d%s", border[i], i + 1 < size ? " " : "\n");
  return 0;
}
