// The pieces that a system call filter is put together from.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace prejudge::bpf {

using Code = std::vector<sock_filter>;

inline Code operator+(Code first, const Code& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Code load(size_t offset) {
  return {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<uint32_t>(offset))};
}
inline Code load_low(size_t argument) {
  return load(offsetof(seccomp_data, args) + 8 * argument);
}
inline Code load_high(size_t argument) {
  return load(offsetof(seccomp_data, args) + 8 * argument + 4);
}
inline Code answer(uint32_t action) {
  return {BPF_STMT(BPF_RET | BPF_K, action)};
}
inline Code fail_with(uint32_t error) {
  return answer(SECCOMP_RET_ERRNO | error);
}

/// Runs `body` if the loaded word passes `test` against `value`.
inline Code when(uint16_t test, uint32_t value, const Code& body) {
  const auto jump = static_cast<uint16_t>(BPF_JMP | test | BPF_K);
  if (body.size() <= UINT8_MAX)
    return Code{BPF_JUMP(jump, value, 0, static_cast<uint8_t>(body.size()))} + body;
  // A conditional jump has only 8 bits for its length.
  return Code{BPF_JUMP(jump, value, 1, 0), BPF_STMT(BPF_JMP | BPF_JA, static_cast<uint32_t>(body.size()))} +
         body;
}

}  // namespace prejudge::bpf
