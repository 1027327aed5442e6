// The greatest sum of a non-empty run of an array, as a contestant's folder would hold it.
#pragma once

namespace prejudge::testing {

inline constexpr const char* kRightSums = R"(n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j + 1]) for i in range(n) for j in range(i, n)))
)";

/// Wrong where every value is negative.
inline constexpr const char* kWrongSums = R"(input()
best = here = 0
for x in map(int, input().split()):
    here = max(0, here + x)
    best = max(best, here)
print(best)
)";

inline constexpr const char* kSumsGenerator = R"(import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(4, 7)
print(n)
print(*(random.randint(-90, 30) for _ in range(n)))
)";

inline constexpr const char* kFirstSums = "5\n20 -30 40 -1 2\n";
inline constexpr const char* kSecondSums = "4\n1 2 -9 1\n";

}  // namespace prejudge::testing
