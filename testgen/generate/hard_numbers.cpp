#include "testgen/expression/operation.h"
#include "testgen/generate/extremes.h"

namespace prejudge {
namespace {

using Product = __uint128_t;

uint64_t power_modulo(uint64_t base, uint64_t exponent, uint64_t modulus) {
  uint64_t result = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1) result = static_cast<uint64_t>(Product{result} * base % modulus);
    base = static_cast<uint64_t>(Product{base} * base % modulus);
  }
  return result;
}

/// Miller and Rabin's test, for an odd number.
bool passes_for_prime(uint64_t number, uint64_t base) {
  for (uint64_t exponent = number - 1;; exponent /= 2) {
    const uint64_t power = power_modulo(base, exponent, number);
    if (power != 1) return power == number - 1 && exponent != number - 1;
    if (exponent % 2 == 1) return true;
  }
}

bool is_prime(uint64_t number) {
  // No composite number of 64 bits passes for all of these.
  constexpr std::array<uint64_t, 12> kBases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const uint64_t base : kBases) {
    if (number % base == 0) return number == base;
  }
  return std::ranges::all_of(kBases, [&](uint64_t base) { return passes_for_prime(number, base); });
}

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
