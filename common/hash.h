#pragma once

#include "common/content.h"

struct XXH3_state_s;

namespace prejudge {

/// A 128-bit hash of a sequence of parts, for cache keys and fingerprints.
class Hash {
 public:
  Hash();
  Hash& add(std::string_view part);
  Hash& add(uint64_t number);
  Hash& add(const Content& part);
  Hash& add_all(const Strings& parts);
  std::string hex() const;

 private:
  std::shared_ptr<XXH3_state_s> state_;
};

std::string digest_of(const Content& content);
inline bool are_same(const Content& a, const Content& b) {
  return digest_of(a) == digest_of(b);
}

/// The same on every machine, for seeding.
uint64_t hash64(std::string_view bytes, uint64_t seed);

}  // namespace prejudge
