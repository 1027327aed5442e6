#include "testgen/expression/operation.h"
#include "testgen/expression/primes.h"
#include "testgen/generate/extremes.h"

namespace prejudge {
namespace {

/// 0 if there is none.
Value prime_at_most(Value bound) {
  while (bound >= 2 && !is_prime(static_cast<uint64_t>(bound))) --bound;
  return bound >= 2 ? bound : 0;
}

}  // namespace

Values primes_and_products(Range range) {
  if (range.high < 2) return {};
  const Value root = prime_at_most(apply(Op::kRoot, {range.high}, {}).value);
  Values numbers{prime_at_most(range.high), root * root, root * prime_at_most(root - 1)};
  std::erase_if(numbers, [&](Value number) { return number == 0 || !range.contains(number); });
  return numbers;
}

Values colliding_keys(Range range, uint64_t count) {
  // A table that starts empty grows through these numbers of buckets, each time that it is full.
  constexpr std::array<Value, 9> kBuckets{5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153};
  // For the other keys that a solution may put in.
  constexpr Value kSpare = 16;
  Values keys;
  for (size_t i = kBuckets.size() - 1; i > 0 && keys.empty() && range.step == 1; --i) {
    // A negative key is hashed as an unsigned one, and so lands elsewhere.
    const Range multiples = Range::of(0, range.high, kBuckets[i]).within(range.low, range.high);
    const Value usable = std::min({multiples.count(), Value{count}, kBuckets[i] - kSpare});
    if (usable <= kBuckets[i - 1] + kSpare) continue;
    for (Value key = 0; key < usable; ++key) keys.push_back(multiples.at(key));
  }
  return keys;
}

}  // namespace prejudge
