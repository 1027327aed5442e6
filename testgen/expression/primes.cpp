#include "testgen/expression/primes.h"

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

}  // namespace

bool is_prime(uint64_t number) {
  if (number < 2) return false;
  // No composite number of 64 bits passes for all of these.
  constexpr std::array<uint64_t, 12> kBases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const uint64_t base : kBases) {
    if (number % base == 0) return number == base;
  }
  return std::ranges::all_of(kBases, [&](uint64_t base) { return passes_for_prime(number, base); });
}

}  // namespace prejudge
