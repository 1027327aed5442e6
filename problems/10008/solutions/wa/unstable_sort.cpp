// Wrong: it sorts by count alone, so letters with equal counts can leave the alphabet's order.
#include <algorithm>
#include <cctype>
#include <cstdio>
#include <string>

int main() {
  int counts[128] = {};
  for (int c = getchar(); c != EOF; c = getchar()) ++counts[toupper(c)];
  std::string letters;
  for (char c = 'A'; c <= 'Z'; ++c) {
    if (counts[c] > 0) letters += c;
  }
  std::sort(letters.begin(), letters.end(), [&](char a, char b) { return counts[a] > counts[b]; });
  for (char c : letters) printf("%c %d\n", c, counts[c]);
}
