#include "common/hash.h"

#include <xxhash.h>

namespace prejudge {

Hash::Hash() : state_(XXH3_createState(), XXH3_freeState) {
  if (!state_) throw std::bad_alloc();
  XXH3_128bits_reset(state_.get());
}

Hash& Hash::add(std::string_view part) {
  XXH3_128bits_update(state_.get(), part.data(), part.size());
  return add(part.size());
}

Hash& Hash::add(uint64_t number) {
  XXH3_128bits_update(state_.get(), &number, sizeof number);
  return *this;
}

Hash& Hash::add(const Content& part) {
  uint64_t size = 0;
  part.for_each_block([&](std::string_view block) {
    XXH3_128bits_update(state_.get(), block.data(), block.size());
    size += block.size();
  });
  return add(size);
}

Hash& Hash::add_all(const Strings& parts) {
  for (const std::string& part : parts) add(part);
  return add(parts.size());
}

std::string Hash::hex() const {
  const XXH128_hash_t digest = XXH3_128bits_digest(state_.get());
  return fmt::format("{:016x}{:016x}", digest.high64, digest.low64);
}

std::string digest_of(const Content& content) {
  return Hash().add(content).hex();
}

uint64_t hash64(std::string_view bytes, uint64_t seed) {
  return XXH64(bytes.data(), bytes.size(), seed);
}

}  // namespace prejudge
