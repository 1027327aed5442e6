#pragma once

#include "tests/support/scratch.h"

namespace prejudge::testing {

/// The problem `p`: of n numbers, print how many are at least k, and the sum of those.
class ArrayProblem : public Scratch {
 protected:
  static constexpr const char* kPython = R"(n, k = map(int, input().split())
count = total = 0
for value in map(int, input().split()):
    if value >= k:
        count += 1
        total += value
print(count, total)
)";
  static constexpr const char* kC = R"(#include <stdio.h>
int main(void) {
  int n, k, count = 0;
  long long total = 0;
  if (scanf("%d %d", &n, &k) != 2) return 1;
  for (int i = 0; i < n; i++) {
    int value;
    if (scanf("%d", &value) != 1) return 1;
    if (value >= k) {
      count++;
      total += value;
    }
  }
  printf("%d %lld\n", count, total);
  return 0;
}
)";
  static constexpr const char* kCpp = R"(#include <iostream>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); ++i)
int main() {
  int n, k;
  std::cin >> n >> k;
  std::vector<int> a(n);
  for (auto& value : a) std::cin >> value;
  const auto counts = [&](int value) { return value >= k; };
  long long count = 0, total = 0;
  rep(i, n) if (counts(a[i])) count += 1, total += a[i];
  std::cout << count << " " << total << "\n";
}
)";
  static constexpr const char* kJava = R"(import java.util.Scanner;
public class Main {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt(), count = 0;
    long total = 0;
    while (n-- > 0) {
      int value = in.nextInt();
      if (value < k) continue;
      count++;
      total += value;
    }
    System.out.println(count + " " + total);
  }
}
)";

  ArrayProblem() {
    write("p/right.c", kC);
    write("p/problem.yaml", R"(version: 1
limits: {time: 1s}
reference: right.c
input:
  lines: [n k, 'a[n]']
  vars: {n: {min: 1, max: 200}, k: {min: 0, max: 1e9}, a: {min: 0, max: 1e9}}
tests: [{small: 12}, {edge: 6}, {max: 2}]
)");
  }

  /// Writes `source` with one piece of it replaced.
  std::string slip(const std::string& name, const std::string& source, const std::string& from,
                   const std::string& to) const {
    EXPECT_THAT(source, HasSubstr(from));
    return write(name, replace_all(source, from, to));
  }
};

}  // namespace prejudge::testing
